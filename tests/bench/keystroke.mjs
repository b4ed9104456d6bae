// npm run bench:keystroke [-- --rounds N --no-build]: from a key going down to the frame that shows its effect.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { launchApp } from './support/app.mjs';
import { bounded, printMachine, printTable, printVerdict } from './support/report.mjs';
import { runCommand } from './support/run-command.mjs';
import { prepare, temporaryFolder } from './support/setup.mjs';
import { median } from './support/statistics.mjs';

const BOUND_MILLISECONDS = 50;
const PAUSE_MILLISECONDS = 150;
const LETTERS = 'ETAOINSRLD';

/** A different word of seven letters for each number below 1,000. */
const wordFor = (number) => Array.from(String(1_000_000 + number * 7919), (digit) => LETTERS[digit]).join('');

/** In the page. A task posted from a frame's callback runs once that frame is painted. */
function timeKeystrokes(selector) {
  const { document, requestAnimationFrame } = globalThis;
  const watched = document.querySelector(selector);
  globalThis.keystrokes = [];
  document.addEventListener('keydown', ({ timeStamp }) => {
    const note = () =>
      globalThis.keystrokes.push({
        milliseconds: performance.now() - timeStamp,
        shown: watched.value ?? watched.textContent,
      });
    requestAnimationFrame(() => void globalThis.scheduler.postTask(note, { priority: 'user-blocking' }));
  });
}

/** Presses the keys once a round. Gives each one's time, and what the watched element then showed. */
async function timeKeys(page, watched, keys) {
  await page.evaluate(timeKeystrokes, watched);
  for (const key of Array.from({ length: rounds }, () => keys).flat()) {
    await page.waitForTimeout(PAUSE_MILLISECONDS);
    await page.keyboard.press(key);
  }
  await page.waitForTimeout(PAUSE_MILLISECONDS);
  return page.evaluate(() => globalThis.keystrokes);
}

function rowOf(form, keystrokes) {
  const times = keystrokes.map(({ milliseconds }) => milliseconds).toSorted((a, b) => a - b);
  return {
    Form: form,
    Keystrokes: times.length,
    'Median, ms': bounded(median(times), BOUND_MILLISECONDS, 0),
    '9 in 10 within': bounded(times[Math.ceil(times.length * 0.9) - 1], BOUND_MILLISECONDS, 0),
    Slowest: times.at(-1).toFixed(0),
  };
}

const { rounds } = prepare(30);

const folder = temporaryFolder();
const [list, grid] = [join(folder, 'list.csv'), join(folder, 'grid.txt')];
writeFileSync(list, ['1000,400,400,EXTREME', ...Array.from({ length: 1000 }, (_, number) => wordFor(number))].join());
const created = await runCommand(['create', list, '--seconds', '2', '--out', grid, '--json'], { killAfterSeconds: 30 });
const { score } = JSON.parse(created.stdout);

const app = await launchApp([list, grid]);
const page = await app.firstWindow();
await page.getByText('1000 of 1000 used').waitFor();
await page.getByRole('gridcell').focus();
// Each round is the letter, the Control key, and the undo.
const edits = (await timeKeys(page, '.score input', ['z', 'Control+z'])).filter((_, at) => at % 3 !== 1);

const opening = app.waitForEvent('window');
await page.evaluate('parlour.request("crozzle:command", "solve")');
const solve = await opening;
await solve.locator('.entry:focus').waitFor();
const moves = await timeKeys(solve, '.status', ['z', 'z', 'z', 'z', 'z', 'z', 'z', 'Enter']);

const making = app.waitForEvent('window');
await page.evaluate('parlour.request("crozzle:first-step", "make")');
const maker = await making;
const table = Array.from({ length: 1000 }, (_, number) => `${wordFor(number)}\tThe clue to word number ${number}`);
await app.evaluate(({ clipboard }, text) => clipboard.writeText(text), table.join('\n'));
await maker.getByText('Paste Words').click();
await maker.getByText('All 1000 words placed').waitFor();
await maker.locator('[aria-label="Clue 1"]').focus();
const typed = await timeKeys(maker, '[aria-label="Clue 1"]', ['a', 'b']);
// Closing would ask about the unsaved puzzle.
app.process().kill('SIGKILL');

if (edits.length !== 2 * rounds || edits.some(({ shown }, at) => shown !== String(at % 2 === 0 ? 0 : score))) {
  throw new Error('The score did not follow the keys.');
}
if (Number.parseInt(moves.at(-1).shown) < rounds) throw new Error('The words were not filled in.');
if (!typed.at(-1).shown.includes('ab'.repeat(rounds))) throw new Error('The clue was not typed.');
printMachine();
printTable([rowOf('Crozzle', edits), rowOf('Solve', moves), rowOf('Puzzle Maker', typed)]);
printVerdict();
process.exit();
