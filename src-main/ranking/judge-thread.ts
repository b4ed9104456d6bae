import { parentPort, workerData } from 'node:worker_threads';
import { resultOf } from '../../src-shared/crozzle/ranking/standings';
import { readWordList } from '../../src-shared/crozzle/reading/word-list';
import { checkEntry, formatRankLog } from './check-entry';
import type { Entry } from './find-entries';
import type { Judged, Terms } from './session';

const { listText, listPath, strict } = workerData as Terms;
const list = readWordList(listText);

async function judge(entry: Entry): Promise<Judged> {
  const report = await checkEntry(entry, list, strict);
  return { result: resultOf(entry.file, report), log: formatRankLog(listPath, entry.path, report) };
}

parentPort?.on('message', (entry: Entry) => void judge(entry).then((judged) => parentPort?.postMessage(judged)));
