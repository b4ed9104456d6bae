import { stat } from 'node:fs/promises';
import { missingParts } from '../../src-shared/crozzle/document';
import { givesTerms } from '../../src-shared/crozzle/formats/read';
import { FileError } from '../files/file-error';
import { STANDARD_STREAM } from '../files/read-input';
import { UsageError } from './command';
import { assertTerms, open, type Opened } from './opening';

/** The marker's files are the first that together give words, size and rules. The other operands are entries. */
export async function openTerms(
  operands: readonly string[],
  rules: string | undefined,
): Promise<{ opened: Opened; sources: string[] }> {
  const [first = '', ...sources] = operands;
  if (sources.includes(STANDARD_STREAM)) throw new UsageError('Use "crozzle check" for a crozzle on standard input.');
  const paths = [first];
  let opened = await open(paths, { rules, expected: 'wordlist' });
  while (await mayBeCompleted(opened, sources)) {
    const more = await open([...paths, ...sources.slice(0, 1)], { rules }).catch(nullIfRefused);
    if (!more || hasPlainGrid(more)) break;
    paths.push(...sources.splice(0, 1));
    opened = more;
  }
  assertTerms(opened);
  if (sources.length === 0) throw new UsageError("Missing required argument 'ENTRY'");
  return { opened, sources };
}

/** A grid of 2015 gives none of the terms, so it can only be an entry. */
function hasPlainGrid({ document: { texts } }: Opened): boolean {
  return texts.grid !== null && !givesTerms(texts.grid);
}

async function mayBeCompleted(opened: Opened, [next]: readonly string[]): Promise<boolean> {
  if (next === undefined || hasPlainGrid(opened) || missingParts(opened.document) === null) return false;
  return (await stat(next).catch(() => null))?.isFile() ?? false;
}

function nullIfRefused(error: unknown): null {
  if (error instanceof FileError) return null;
  throw error;
}
