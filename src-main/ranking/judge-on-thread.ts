import { once } from 'node:events';
import type { Entry } from './entry';
// oxlint-disable-next-line import/default -- the bundler supplies it
import createJudgeThread from './judge-thread?nodeWorker';
import type { Judged } from './session';
import type { Terms } from './terms';

/** On a thread of its own, since one huge entry would hold up every window. */
export async function* judgeOnThread(
  entries: readonly Entry[],
  terms: Terms,
  signal: AbortSignal,
): AsyncGenerator<Judged> {
  if (entries.length === 0) return;
  const thread = createJudgeThread({ workerData: terms });
  try {
    for (const entry of entries) {
      thread.postMessage(entry);
      const [judged] = (await once(thread, 'message', { signal })) as [Judged];
      yield judged;
    }
  } finally {
    void thread.terminate();
  }
}
