import { MAX_SIZE } from '../../src-shared/crozzle/formats/parts';
import { isLayable } from '../../src-shared/crozzle/making/families';
import { madeOf, MAKER_RULES, type Made } from '../../src-shared/crozzle/making/made';
import { scoreOf, standingOf } from '../../src-shared/crozzle/making/standing';
import type { Cells } from '../../src-shared/crozzle/puzzle';
import { MAKING_SECONDS, type CreationOptions, type RunningCreation } from './creation-types';
// oxlint-disable-next-line import/default -- the bundler supplies it
import createMakingThread from './making-thread?nodeWorker';
import { superviseCreation } from './supervisor';

export interface MakingOptions {
  /** At most 1,000. */
  readonly answers: readonly string[];
  /** The most that it takes: MAKING_SECONDS unless given. */
  readonly seconds?: number | undefined;
  readonly seed?: number | undefined;
  /** The cells of layouts that the user has seen. None comes again, unless the words allow no other. */
  readonly unlike?: readonly Cells[] | undefined;
  /** Hears a sentence for each thread that died, which leaves the layout looser. */
  readonly onFailure?: ((sentence: string) => void) | undefined;
}

export interface RunningMaking {
  /** Rejects only where every thread failed before it had a layout. */
  readonly done: Promise<Made>;
  /** Ends with the best layout so far, or with the first if there is none yet. */
  stop(): void;
}

/** Lays out words on worker threads. `onBetter` hears of the first layout at once. The judge has passed each. */
export function startMaking(options: MakingOptions, onBetter: (made: Made) => void = () => undefined): RunningMaking {
  const { answers, seconds = MAKING_SECONDS, seed, unlike } = options;

  function run(limits: Pick<CreationOptions, 'seconds' | 'steps' | 'threads'>): RunningCreation {
    const leadingScore = new BigInt64Array(new SharedArrayBuffer(BigInt64Array.BYTES_PER_ELEMENT));
    const creation: CreationOptions = {
      ...limits,
      puzzle: { ...MAX_SIZE, rules: MAKER_RULES, words: [...new Set(answers)].filter(isLayable) },
      seed,
      rate: (cells) => scoreOf(standingOf(cells, unlike)),
      onImprovement: ({ cells }) => onBetter(madeOf(answers, cells)),
    };
    return superviseCreation(creation, (job) =>
      createMakingThread({ workerData: { ...job, answers, unlike, leadingScore } }),
    );
  }

  async function finish(): Promise<Made> {
    const timed = await running.finished;
    if (timed.stopped === 'impossible') return madeOf(answers, []);
    // The time may be up, or the user may have stopped it, before a thread has even started.
    const { found, failures } = timed.found ? timed : await run({ steps: 1, threads: 1 }).finished;
    if (!found) throw new Error(`No layout was found, because the search failed. ${failures.join(' ')}`);
    for (const failure of timed.failures) options.onFailure?.(failure);
    return madeOf(answers, found.cells);
  }

  const running = run({ seconds });
  return { done: finish(), stop: running.stop };
}
