import { parentPort, workerData } from 'node:worker_threads';
import { createSearch } from '../../src-shared/crozzle/creator/search';
import type { Answer, Job } from './job';
import { runJob } from './run-job';

const host = parentPort;
if (host) {
  const job = workerData as Job;
  const search = createSearch(job);
  const send = (answer: Answer): void => host.postMessage(answer);
  runJob(job, search, send);
  if (search.isOver) send({ settledOn: search.bestScore });
}
