import { checkWithoutGrid, documentOf, missingParts, type CrozzleDocument } from '../../src-shared/crozzle/document';
import type { FileNames } from '../../src-shared/crozzle/log';
import { FileError } from '../files/file-error';
import { pathsOf, readFileSet, textsOf, type SetOptions } from '../files/file-set';
import { warn } from './output';

export interface Opened {
  readonly document: CrozzleDocument;
  readonly files: FileNames;
  /** Every file that was given or read, which no output may replace. */
  readonly inputs: readonly string[];
}

export async function open(paths: readonly string[], options: SetOptions): Promise<Opened> {
  const set = await readFileSet(paths, options);
  const files = pathsOf(set);
  const inputs = [...new Set([...paths, ...Object.values(files)])].filter((path) => path !== null);
  return { document: documentOf(textsOf(set)), files, inputs };
}

export function assertWhole({ document, files }: Opened): void {
  const missing = missingParts(document);
  if (missing !== null) throw new FileError('use', files.grid ?? files.wordlist ?? files.rules ?? '', missing);
}

/** Where a list may stand alone, words with no header are an invalid list, though they may be part of a 2017 set. */
export function assertTerms(opened: Opened): void {
  const { document, files } = opened;
  const isLoneList = files.grid === null && files.rules === null && checkWithoutGrid(document, false).hasRules;
  const missing = missingParts(document);
  if (isLoneList && missing !== null) warn(missing);
  else assertWhole(opened);
}
