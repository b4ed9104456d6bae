import type { CreationOptions, RunningCreation } from './creation-types';
// oxlint-disable-next-line import/default -- the bundler supplies it
import createSearchThread from './search-thread?nodeWorker';
import { superviseCreation } from './supervisor';

export * from './creation-types';
export { explainFailure, explainNoCrozzle } from './explain';

/** Searches for a crozzle on worker threads. Every grid that comes out has been passed by the judge. */
export function startCreation(options: CreationOptions): RunningCreation {
  return superviseCreation(options, (job) => createSearchThread({ workerData: job }));
}
