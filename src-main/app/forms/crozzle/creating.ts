import { explainLockFaults } from '../../../../src-shared/crozzle/advice/lock-faults';
import { alphabetOf, onlyLetters } from '../../../../src-shared/crozzle/alphabet';
import type { Cells, PlacedWord, Puzzle } from '../../../../src-shared/crozzle/puzzle';
import { plural } from '../../../../src-shared/crozzle/text';
import type { Payload } from '../../../../src-shared/ipc';
import { explainFailure, explainNoCrozzle, startCreation, type Creation } from '../../../workers/creation';
import { send } from '../../shell/ipc';
import { warn } from '../../shell/message-boxes';
import { mayDropGrid } from './dropping';
import { afterCreating } from './work';
import type { Workspace } from './workspace';

type Order = Payload<'crozzle:create'>;

interface Task {
  readonly puzzle: Puzzle;
  readonly start: Cells;
  readonly locked: readonly PlacedWord[];
  /** A result must score more than this to replace the open crozzle. */
  readonly scoreToBeat: number;
}

const NOTHING_CREATED = 'Nothing was created.';

function taskFor(workspace: Workspace, mode: Order['mode']): Task | null {
  const { puzzle, cells, score } = workspace.report();
  if (!puzzle) return null;
  const locked = mode === 'new' ? [] : workspace.state.document.locks;
  const start = onlyLetters(cells, alphabetOf(puzzle.words));
  return {
    puzzle,
    locked,
    ...(mode === 'improve' ? { start, scoreToBeat: score } : { start: [], scoreToBeat: 0 }),
  };
}

function describeRun({ seconds, stopped, failures }: Creation, outcome: string): string {
  if (stopped === 'failed') return `The search failed after ${seconds.toFixed(1)} s.`;
  const aside = failures.length > 0 ? ` ${plural(failures.length, 'thread')} failed.` : '';
  const early = stopped === 'settled' ? ' It ended early, as trial after trial reached the same score.' : '';
  return `${outcome} in ${seconds.toFixed(1)} s.${early}${aside}`;
}

function reportNothing(workspace: Workspace, { locked }: Task, creation: Creation): void {
  workspace.update({ run: null, status: NOTHING_CREATED });
  if (creation.stopped === 'interrupt') return;
  const hint = locked.length > 0 && creation.stopped === 'time' ? ' Locking fewer words may also help.' : '';
  void warn(workspace.window, 'No crozzle was created.', explainNoCrozzle(creation) + hint);
}

function finish(workspace: Workspace, task: Task, creation: Creation): void {
  const { found } = creation;
  const { scoreToBeat, locked } = task;
  if (!found) return reportNothing(workspace, task, creation);
  if (creation.stopped === 'failed') void warn(workspace.window, 'The search failed.', explainFailure(creation));
  if (found.score <= scoreToBeat) {
    return workspace.update({ run: null, status: describeRun(creation, 'Nothing better was found') });
  }
  const { document } = workspace.state;
  workspace.update({
    ...afterCreating({ ...workspace.state, document: { ...document, locks: locked } }, found.cells),
    run: null,
    status: describeRun(creation, scoreToBeat > 0 ? `Improved by ${found.score - scoreToBeat}` : 'Created'),
  });
  workspace.logCheck('Create');
}

function run(workspace: Workspace, task: Task, seconds: number): void {
  const { puzzle, start, locked } = task;
  let best: Cells | null = null;
  const showBest = (): void => {
    if (best) send(workspace.window, 'crozzle:improved', best);
  };
  const creation = startCreation({
    puzzle,
    start,
    locked,
    seconds,
    onImprovement: ({ cells }) => {
      best = cells;
      workspace.backups.noteChange();
      showBest();
    },
  });
  const finished = creation.finished.then((result) => finish(workspace, task, result));
  const stop = (): Promise<void> => {
    creation.stop();
    return finished;
  };
  workspace.update({
    run: {
      seconds,
      startedAt: Date.now(),
      get best() {
        return best;
      },
      showBest,
      stop,
    },
    status: 'Creating…',
  });
}

/** Returns as soon as the search has started, so that other commands can interrupt it. */
export async function create(workspace: Workspace, { seconds, mode }: Order): Promise<void> {
  await workspace.state.run?.stop();
  const task = taskFor(workspace, mode);
  if (!task || (mode === 'new' && !(await mayDropGrid(workspace)))) return;
  const faults = explainLockFaults(task.puzzle, task.locked);
  if (faults === null) return run(workspace, task, seconds);
  workspace.update({ status: NOTHING_CREATED });
  await warn(workspace.window, 'The locked words break a rule that more words cannot mend.', faults);
}
