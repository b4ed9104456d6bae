import { parentPort, workerData } from 'node:worker_threads';
import { checkEntry } from './check-entry';
import type { Entry } from './entry';
import { logEntryOf } from './log';
import type { Judged } from './session';
import type { Terms } from './terms';

const terms = workerData as Terms;

async function judge(entry: Entry): Promise<Judged> {
  const result = await checkEntry(entry, terms);
  return { result, log: logEntryOf(terms, result) };
}

parentPort?.on('message', (entry: Entry) => void judge(entry).then((judged) => parentPort?.postMessage(judged)));
