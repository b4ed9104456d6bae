import { isBareWords } from '../../src-shared/crozzle/list-draft/bare-words';
import type { Source } from '../../src-shared/crozzle/importing/types';
import { FileError } from './file-error';
import { restoreBytes } from './path-finder';
import { decodeText, MEGABYTE, readInput, readJustPast, WrongKindError, type InputFile } from './read-input';

/** What a dialog offers to open. A file is told by its content all the same. */
export const WORD_EXTENSIONS = ['txt', 'csv', 'tsv', 'xlsx'];

const MAX_MEGABYTES = 4;
const ZIP_SIGNATURE = '504b0304';
const ADVICE = 'Save the words as .xlsx, as CSV UTF-8 or as plain text, or copy and paste them';

/** Someone's own words, for the importer. Throws a FileError that says why not. */
export async function readSource(given: string): Promise<Source> {
  const path = await restoreBytes(given);
  const bytes = await readJustPast(path, MAX_MEGABYTES * MEGABYTE);
  if (bytes.length > MAX_MEGABYTES * MEGABYTE) {
    throw new FileError('read', path, `it is over ${MAX_MEGABYTES} MB. Put the words in a file of their own`);
  }
  if (bytes.toString('hex', 0, 4) !== ZIP_SIGNATURE) return decodeText(path, bytes, ADVICE);
  const { readSheets, WorkbookTooLarge } = await import('./workbook');
  try {
    return { sheets: await readSheets(bytes) };
  } catch (error) {
    const reason =
      error instanceof WorkbookTooLarge ? error.message : `it is damaged, or not an .xlsx workbook. ${ADVICE}`;
    throw new FileError('read', path, reason, { cause: error });
  }
}

/** Bare words may look like either kind, so they are not refused as the wrong one. */
export async function readInputOrBareWords(path: string, expected?: InputFile['kind']): Promise<InputFile> {
  try {
    return await readInput(path, expected);
  } catch (error) {
    if (!(error instanceof WrongKindError) || !expected) throw error;
    const file = await readInput(path);
    if (!isBareWords(file.text)) throw error;
    return { ...file, kind: expected };
  }
}
