import { unplaceableWords } from '../../../src-shared/crozzle/creator/feasibility';
import { apply } from '../../../src-shared/crozzle/document';
import type { Cells, Puzzle } from '../../../src-shared/crozzle/puzzle';
import { writeGrid } from '../../../src-shared/crozzle/reading/grid';
import { excerpt, plural } from '../../../src-shared/crozzle/text';
import { explainNoCrozzle, startCreation, type Creation } from '../../workers/creation';
import { send } from '../ipc';
import { warn } from '../message-boxes';
import { mayDropGrid } from './saving';
import type { Workspace } from './workspace';

const WORDS_NAMED = 5;

function describeRun({ seconds, failures }: Creation, puzzle: Puzzle): string {
  const unfit = unplaceableWords(puzzle).map(excerpt);
  const named = unfit.length > WORDS_NAMED ? [...unfit.slice(0, WORDS_NAMED), '…'] : unfit;
  return [
    `Created in ${seconds.toFixed(1)} s.`,
    unfit.length > 0 && `${plural(unfit.length, 'word')} cannot be placed: ${named.join(', ')}.`,
    failures.length > 0 && `${plural(failures.length, 'thread')} failed; this is the best that was found.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function finish(workspace: Workspace, puzzle: Puzzle, creation: Creation): void {
  if (!creation.found) {
    workspace.update({ run: null, status: 'Nothing was created.' });
    if (creation.stopped !== 'interrupt')
      void warn(workspace.window, 'No crozzle was created.', explainNoCrozzle(creation));
    return;
  }
  const { document } = workspace.state;
  workspace.update({
    run: null,
    document: apply(document, { kind: 'grid', text: writeGrid(creation.found.cells, puzzle) }),
    savedDocument: { ...document, gridText: null },
    gridPath: null,
    status: describeRun(creation, puzzle),
  });
  workspace.logCheck('Create');
}

/** Returns as soon as the search has started, so that other commands can interrupt it. */
export async function create(workspace: Workspace, seconds: number): Promise<void> {
  const { puzzle } = workspace.report();
  if (!puzzle || !(await mayDropGrid(workspace))) return;
  let best: Cells | null = null;
  const showBest = (): void => {
    if (best) send(workspace.window, 'crozzle:improved', best);
  };
  const creation = startCreation({
    puzzle,
    seconds,
    onImprovement: ({ cells }) => {
      best = cells;
      showBest();
    },
  });
  const finished = creation.finished.then((result) => finish(workspace, puzzle, result));
  const stop = (): Promise<void> => {
    creation.stop();
    return finished;
  };
  workspace.update({ run: { seconds, startedAt: Date.now(), showBest, stop }, status: 'Creating…' });
}
