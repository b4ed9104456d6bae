import { rememberLast } from '../remember-last';
import { check, type Report } from './check';
import { readGrid, writeGrid } from './reading/grid';
import { readWordList } from './reading/word-list';

/** What is open in the Crozzle form. Texts are kept as read, so that problems keep their places. */
export interface CrozzleDocument {
  readonly listText: string | null;
  readonly gridText: string | null;
}

export type Edit = { readonly kind: 'list'; readonly text: string } | { readonly kind: 'grid'; readonly text: string };

export const EMPTY_DOCUMENT: CrozzleDocument = { listText: null, gridText: null };

export function apply(document: CrozzleDocument, edit: Edit): CrozzleDocument {
  switch (edit.kind) {
    case 'list':
      // A grid belongs to the list that it was checked with; one that was opened first waits for its list.
      return { listText: edit.text, gridText: document.listText === null ? document.gridText : null };
    case 'grid':
      return { ...document, gridText: edit.text };
  }
}

// A list outlasts many grids, and a document is checked for every change of the view around it.
const listReading = rememberLast((text: string | null) => (text === null ? null : readWordList(text)));
const gridReading = rememberLast((text: string | null) => (text === null ? null : readGrid(text)));
const checkReadings = rememberLast(check);

export function checkDocument({ listText, gridText }: CrozzleDocument, strict: boolean): Report {
  return checkReadings(listReading(listText), gridReading(gridText), strict);
}

/** The standard form, unless the file has a fault or content that rewriting would lose. */
export function textToSave(document: CrozzleDocument): string {
  const { problems, cells, puzzle } = checkDocument(document, false);
  const isFaulty = problems.some(({ stage, severity }) => stage === 'grid' && severity === 'error');
  return puzzle && !isFaulty ? writeGrid(cells, puzzle) : (document.gridText ?? '');
}
