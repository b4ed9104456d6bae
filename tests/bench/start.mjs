// npm run bench:start [-- --rounds N --no-build --app EXECUTABLE]: Parlour's start beside an empty Electron window's.
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { hasDisplay, startVirtualDisplay, virtualDisplayPrograms } from '../../scripts/setup/display.mjs';
import { typedPath } from '../../scripts/setup/flags.mjs';
import { fail } from '../../scripts/setup/run.mjs';
import { electronEnvironment, ensureRuntime } from '../../scripts/setup/runtime.mjs';
import { checkSandbox } from '../../scripts/setup/sandbox.mjs';
import { ensureSystem } from '../../scripts/setup/system.mjs';
import { measureStart } from './start/measure.mjs';
import { bounded, printMachine, printTable, printVerdict } from './support/report.mjs';
import { builtFile, prepare, temporaryFolder } from './support/setup.mjs';
import { interleaved, median } from './support/statistics.mjs';

const BOUNDS = { time: 1.25, memory: 1.5 };
const EMPTY_APP = fileURLToPath(new URL('start/empty-app/main.cjs', import.meta.url));

const { rounds, app } = prepare(7, { app: { type: 'string' } });
const electron = ensureRuntime();
ensureSystem(electron, hasDisplay ? [] : virtualDisplayPrograms);
checkSandbox(electron);
const env = { ...electronEnvironment(), ...(hasDisplay ? {} : await startVirtualDisplay()) };

const folder = temporaryFolder();
const parlour = app ? [typedPath(app)] : [electron, builtFile('main/app.cjs')];
const subjects = [
  { name: 'Empty window', command: [electron, EMPTY_APP], shows: 'Empty' },
  { name: 'Launcher', command: parlour, shows: '221 Game Night', bounds: BOUNDS },
  { name: '--crozzle', command: [...parlour, '--crozzle'], shows: 'Score' },
  { name: '--war', command: [...parlour, '--war'], shows: 'Draw' },
  { name: '--game-night', command: [...parlour, '--game-night'], shows: 'Shut the Box' },
].map((subject, index) => ({ ...subject, dataFolder: join(folder, String(index)) }));

const medianOf = (starts, figure) => median(starts.map((start) => start[figure]));

function rowOf({ name, bounds }, starts, emptyStarts) {
  const ratio = (figure) => medianOf(starts, figure) / medianOf(emptyStarts, figure);
  const times = starts.map(({ milliseconds }) => Math.round(milliseconds));
  return {
    Start: name,
    'Usable, ms': medianOf(starts, 'milliseconds').toFixed(0),
    Range: `${Math.min(...times)}–${Math.max(...times)}`,
    'Time ratio': bounded(ratio('milliseconds'), bounds?.time ?? Infinity, 2),
    'PSS, MB': medianOf(starts, 'pss').toFixed(0),
    'PSS ratio': bounded(ratio('pss'), bounds?.memory ?? Infinity, 2),
    'RSS sum, MB': medianOf(starts, 'rss').toFixed(0),
    'Bounds on the ratios': bounds ? `${bounds.time} and ${bounds.memory}` : '',
  };
}

printMachine();
// The first round fills the disk cache and the data folders, and is not counted.
const warmUp = await interleaved(subjects, 1, (subject) => measureStart(subject, env));
const runtimes = [...new Set(warmUp.flat().map(({ runtime }) => runtime))];
if (runtimes.length > 1) fail(`The app and the empty window have different runtimes: ${runtimes.join(' and ')}.`);
console.log(`Rounds: ${rounds}, on ${runtimes[0]}`);

const samples = await interleaved(subjects, rounds, (subject) => measureStart(subject, env));
printTable(subjects.map((subject, index) => rowOf(subject, samples[index], samples[0])));
printVerdict();
// The virtual display would keep this process alive.
process.exit();
