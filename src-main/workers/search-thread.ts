import { parentPort, workerData } from 'node:worker_threads';
import { createSearch } from '../../src-shared/crozzle/creator/search';
import type { Job } from './job';
import { runJob } from './run-job';

const host = parentPort;
if (host) {
  const job = workerData as Job;
  runJob(job, createSearch(job), (found) => host.postMessage(found));
}
