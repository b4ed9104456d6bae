// What the table of cases needs of the source. It is bundled first, so that it runs as fast as the command does.
import { readFileSync } from 'node:fs';
import { STEPS_A_SECOND } from '../../../src-main/workers/creation-types';
import { createStepCount, createStopFlag } from '../../../src-main/workers/job';
import { runJob } from '../../../src-main/workers/run-job';
import { now } from '../../../src-main/workers/clock';
import { createSearch } from '../../../src-shared/crozzle/creator/search';
import { createTeam } from '../../../src-shared/crozzle/creator/team';
import { checkDocument, documentOf } from '../../../src-shared/crozzle/document';
import { lettersOfWord, write } from '../../../src-shared/crozzle/editing/cells';

export { searchesServing } from '../../../src-shared/crozzle/creator/choose';
export { writeOwnFile } from '../../../src-shared/crozzle/formats/own/write';
export { judge } from '../../../src-shared/crozzle/judging/judge';
export { writeGrid } from '../../../src-shared/crozzle/formats/2015/grid';
export { LEVELS } from '../../../src-shared/crozzle/rules/levels';
export { drawn, randomFrom } from '../../../scripts/fit/lists';

/** A start of just these words. */
export function startOf(words) {
  return write([], words.flatMap(lettersOfWord));
}

/** The report on a list and perhaps a grid. */
export function readFiles(list, grid) {
  const [wordlist, text] = [list, grid].map((path) => (path ? readFileSync(path, 'utf8') : null));
  return checkDocument(documentOf({ wordlist, grid: text }), false);
}

/** The cells that one search ends on, alone on this thread. As the second thread of two, it never settles. */
export function runAlone(task, { search, seconds, seed, thread = 0 }) {
  const team = createTeam(task, (thread + 1) * seconds * STEPS_A_SECOND, thread + 1, search);
  const limits = { deadline: now() + seconds, steps: Infinity, target: Infinity };
  const job = { ...task, ...limits, team, seed, thread, stopFlag: createStopFlag(), stepCount: createStepCount() };
  let cells = [];
  runJob(job, createSearch(job), (found) => (cells = found.cells));
  return cells;
}
