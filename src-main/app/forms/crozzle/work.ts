// The open document and its files, and what each way of opening or creating makes of them.
import {
  apply,
  checkDocument,
  documentOf,
  EMPTY_DOCUMENT,
  textToSave,
  withEntry,
  withoutGrid,
  type CrozzleDocument,
} from '../../../../src-shared/crozzle/document';
import { givesTerms } from '../../../../src-shared/crozzle/formats/read';
import { filesCarriedOver, isOwnFile } from '../../../../src-shared/crozzle/formats/sets';
import type { Cells } from '../../../../src-shared/crozzle/puzzle';
import { digestOf } from '../../../files/disk-changes';
import { pathsOf, textsOf, type FileSet } from '../../../files/file-set';

type File = NonNullable<FileSet['grid']>;

/** All that a backup holds. */
export interface OpenWork {
  readonly document: CrozzleDocument;
  readonly savedDocument: CrozzleDocument;
  readonly listPath: string | null;
  readonly rulesPath: string | null;
  /** A crozzle file that gave more than its grid. It stays when another grid is opened or created under its terms. */
  readonly termsPath: string | null;
  /** Null for a created crozzle, so that Save cannot overwrite the file that was open before. */
  readonly gridPath: string | null;
  /** Of the text that the file at `gridPath` had when it was last read or written. */
  readonly gridDigest: string | null;
}

export const NO_WORK: OpenWork = {
  document: EMPTY_DOCUMENT,
  savedDocument: EMPTY_DOCUMENT,
  listPath: null,
  rulesPath: null,
  termsPath: null,
  gridPath: null,
  gridDigest: null,
};

export function workOf(files: FileSet): OpenWork {
  const document = documentOf(textsOf(files));
  const { wordlist, rules, grid } = pathsOf(files);
  return {
    document,
    savedDocument: document,
    listPath: wordlist,
    rulesPath: rules,
    termsPath: files.grid && givesTerms(files.grid.text) ? grid : null,
    gridPath: grid,
    gridDigest: files.grid && digestOf(files.grid.text),
  };
}

/** The file to open to get the same words again. */
export function termsSourceOf({ termsPath, listPath }: OpenWork): string | null {
  return termsPath ?? listPath;
}

/** A created crozzle is unsaved and untitled. */
export function afterCreating(work: OpenWork, cells: Cells): OpenWork {
  const document = apply(work.document, { kind: 'created', cells });
  return { ...work, document, savedDocument: withoutGrid(work.savedDocument), gridPath: null };
}

/** Another grid under the open words, size and rules, whatever its file names or carries. */
export function withGrid(work: OpenWork, { path, text }: File): OpenWork {
  // A .crozzle file has been saved by now, so its edits are edits no longer.
  const asSaved = isOwnFile(work.document.texts) ? documentOf({ grid: textToSave(work.savedDocument) }) : null;
  const document = withEntry(asSaved ?? work.document, text);
  const savedDocument = asSaved ? document : withEntry(work.savedDocument, text);
  return { ...work, document, savedDocument, gridPath: path, gridDigest: digestOf(text) };
}

/** Other rules for the open grid. A .crozzle file holds its own, so it has changed. */
export function withConfiguration(work: OpenWork, { path, text }: File): OpenWork {
  const configured = (old: CrozzleDocument): CrozzleDocument => ({
    ...old,
    texts: { ...old.texts, rules: text },
    rules: null,
  });
  const savedDocument = isOwnFile(work.document.texts) ? work.savedDocument : configured(work.savedDocument);
  return { ...work, document: configured(work.document), savedDocument, rulesPath: path };
}

/** The given files, with any open ones that they go with, as those were last saved. */
export function completed(
  { savedDocument: document, listPath, rulesPath, gridPath }: OpenWork,
  given: FileSet,
): FileSet {
  const { texts } = document;
  const file = (text: string | null, path: string | null): File | null =>
    text === null || path === null ? null : { text, path };
  const open = {
    wordlist: file(texts.wordlist, listPath),
    rules: file(texts.rules, rulesPath),
    grid: file(document.cells === null ? texts.grid : textToSave(document), gridPath),
  };
  if (given.grid) {
    const kinds = filesCarriedOver(texts, textsOf(given));
    return { ...given, ...Object.fromEntries(kinds.map((kind) => [kind, given[kind] ?? open[kind]])) };
  }
  // A grid belongs to the list that it was checked with; files that were opened first wait for theirs.
  const isWaiting = !checkDocument(document, false).hasWordList;
  return isWaiting ? { ...open, wordlist: given.wordlist, rules: given.rules ?? open.rules } : given;
}
