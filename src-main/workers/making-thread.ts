import { parentPort, workerData } from 'node:worker_threads';
import { LayoutSearch, type LayoutRequest } from '../../src-shared/crozzle/making/search';
import type { Job } from './job';
import { runJob } from './run-job';

const host = parentPort;
if (host) {
  const job = workerData as Job & LayoutRequest;
  runJob(job, new LayoutSearch(job), (found) => host.postMessage(found));
}
