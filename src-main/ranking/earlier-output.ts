// A ranking's own files are known by how they begin. They may be replaced, though they lie among the entries.
import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { FEEDBACK_OPENING } from '../../src-shared/crozzle/ranking/feedback-page';
import { systemPath } from '../files/system-path';
import { CSV_OPENING } from './csv';
import { LOG_OPENING } from './log';

const TELLING_BYTES = 100;

export async function isCsvOrLog(path: string): Promise<boolean> {
  const opening = await openingOf(path);
  return LOG_OPENING.test(opening) || opening.startsWith(CSV_OPENING);
}

export async function isFeedbackPage(path: string): Promise<boolean> {
  return (await openingOf(path)).startsWith(FEEDBACK_OPENING);
}

/** Empty for all but an ordinary file that can be read. */
async function openingOf(path: string): Promise<string> {
  try {
    if (!(await stat(systemPath(path))).isFile()) return '';
    return (await buffer(createReadStream(systemPath(path), { end: TELLING_BYTES }))).toString();
  } catch {
    return '';
  }
}
