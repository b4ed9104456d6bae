// What lies among the entries without being one is known by how it begins: a ranking's own files, a list, a configuration.
import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { withoutByteOrderMark } from '../../src-shared/crozzle/formats/common/lines';
import { kindOfText } from '../../src-shared/crozzle/formats/file-kind';
import { FEEDBACK_OPENING } from '../../src-shared/crozzle/ranking/feedback-page';
import { systemPath } from '../files/system-path';
import { CSV_OPENING } from './csv';
import { LOG_OPENING } from './log';

const TELLING_BYTES = 16_000;

export async function isCsvOrLog(path: string): Promise<boolean> {
  const opening = await openingOf(path);
  return LOG_OPENING.test(opening) || opening.startsWith(withoutByteOrderMark(CSV_OPENING));
}

export async function isFeedbackPage(path: string): Promise<boolean> {
  return (await openingOf(path)).startsWith(FEEDBACK_OPENING);
}

export async function isListOrRules(path: string): Promise<boolean> {
  const opening = await openingOf(path);
  return !opening.includes('\0') && ['wordlist', 'rules'].includes(kindOfText(opening));
}

/** Empty for all but an ordinary file that can be read. */
async function openingOf(path: string): Promise<string> {
  try {
    if (!(await stat(systemPath(path))).isFile()) return '';
    return legacyHookDecode(await buffer(createReadStream(systemPath(path), { end: TELLING_BYTES })));
  } catch {
    return '';
  }
}
