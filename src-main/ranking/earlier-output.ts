import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { LOG_OPENING } from './check-entry';
import { rankingToCsv } from './csv';

const TELLING_BYTES = 100;

/** Whether a file is the CSV or the log of an earlier ranking, which may be replaced though it lies among entries. */
export async function isEarlierOutput(path: string): Promise<boolean> {
  try {
    if (!(await stat(path)).isFile()) return false;
    const opening = (await buffer(createReadStream(path, { end: TELLING_BYTES }))).toString();
    return LOG_OPENING.test(opening) || opening.startsWith(rankingToCsv([]));
  } catch {
    return false;
  }
}
