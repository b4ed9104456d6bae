// npm run bench:keystroke [-- --rounds N --no-build]: from a key going down to the frame that shows its score.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { _electron } from 'playwright';
import { hasDisplay, startVirtualDisplay, virtualDisplayPrograms } from '../../scripts/setup/display.mjs';
import { electronEnvironment, ensureRuntime } from '../../scripts/setup/runtime.mjs';
import { ensureSystem } from '../../scripts/setup/system.mjs';
import { bounded, printMachine, printTable, printVerdict } from './support/report.mjs';
import { runCommand } from './support/run-command.mjs';
import { builtFile, prepare, temporaryFolder } from './support/setup.mjs';
import { median } from './support/statistics.mjs';

const BOUND_MILLISECONDS = 50;
const PAUSE_MILLISECONDS = 150;
const LETTERS = 'ETAOINSRLD';

/** A different word of seven letters for each number below 1,000. */
const wordFor = (number) => Array.from(String(1_000_000 + number * 7919), (digit) => LETTERS[digit]).join('');

/** In the page. A task posted from a frame's callback runs once that frame is painted. */
function timeKeystrokes() {
  const { document, requestAnimationFrame } = globalThis;
  const score = document.querySelector('.score input');
  globalThis.keystrokes = [];
  document.addEventListener('keydown', ({ timeStamp }) => {
    const note = () => globalThis.keystrokes.push({ milliseconds: performance.now() - timeStamp, score: score.value });
    requestAnimationFrame(() => void globalThis.scheduler.postTask(note, { priority: 'user-blocking' }));
  });
}

const { rounds } = prepare(30);
const executablePath = ensureRuntime();
ensureSystem(executablePath, hasDisplay ? [] : virtualDisplayPrograms);
const env = { ...electronEnvironment(), ...(hasDisplay ? {} : await startVirtualDisplay()) };

const folder = temporaryFolder();
const [list, grid] = [join(folder, 'list.csv'), join(folder, 'grid.txt')];
writeFileSync(list, ['1000,400,400,EXTREME', ...Array.from({ length: 1000 }, (_, number) => wordFor(number))].join());
const created = await runCommand(['create', list, '--seconds', '2', '--out', grid, '--json'], { killAfterSeconds: 30 });
const { score } = JSON.parse(created.stdout);

const app = await _electron.launch({
  executablePath,
  env,
  args: [builtFile('main/app.cjs'), `--user-data-dir=${folder}`, list, grid],
});
const page = await app.firstWindow();
await page.getByText('1000 of 1000 used').waitFor();
await page.getByRole('gridcell').focus();
await page.evaluate(timeKeystrokes);
for (let round = 0; round < rounds; round++) {
  for (const key of ['z', 'Control+z']) {
    await page.waitForTimeout(PAUSE_MILLISECONDS);
    await page.keyboard.press(key);
  }
}
await page.waitForTimeout(PAUSE_MILLISECONDS);
const noted = await page.evaluate(() => globalThis.keystrokes);
await app.close();

// Each round is the letter, the Control key, and the undo.
const edits = noted.filter((_, at) => at % 3 !== 1);
if (edits.length !== 2 * rounds || edits.some((edit, at) => edit.score !== String(at % 2 === 0 ? 0 : score))) {
  throw new Error('The score did not follow the keys.');
}
const times = edits.map(({ milliseconds }) => milliseconds).toSorted((a, b) => a - b);
printMachine();
printTable([
  {
    Keystrokes: times.length,
    'Median, ms': bounded(median(times), BOUND_MILLISECONDS, 0),
    '9 in 10 within': bounded(times[Math.ceil(times.length * 0.9) - 1], BOUND_MILLISECONDS, 0),
    Slowest: times.at(-1).toFixed(0),
  },
]);
printVerdict();
process.exit();
