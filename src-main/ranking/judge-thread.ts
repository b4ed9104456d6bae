import { parentPort, workerData } from 'node:worker_threads';
import { readWordList } from '../../src-shared/crozzle/formats/2015/word-list';
import { checkEntry } from './check-entry';
import type { Entry } from './find-entries';
import { logEntryOf } from './log';
import type { Judged, Terms } from './session';

const { listText, listPath, strict } = workerData as Terms;
const list = readWordList(listText);

async function judge(entry: Entry): Promise<Judged> {
  const result = await checkEntry(entry, list, strict);
  return { result, log: logEntryOf(listPath, result) };
}

parentPort?.on('message', (entry: Entry) => void judge(entry).then((judged) => parentPort?.postMessage(judged)));
