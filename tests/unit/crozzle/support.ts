import { checkDocument, documentOf } from '../../../src-shared/crozzle/document';
import type { Findings } from '../../../src-shared/crozzle/problem';

export const WORDS = ['BOOK', 'OPAL', 'CAT', 'MAP', 'MARY', 'BILL', 'FRED', 'JACK', 'JILL', 'PAM'];
export const GRID = 'BOOK\n P  \nCAT \n L  ';

export function listOf(header = '10,4,4,HARD', words = WORDS) {
  return [header, ...words].join(',');
}

/** A list that is valid but for its last word, which stands in cell 14. */
export function listEndingIn(word: string) {
  return listOf(undefined, [...WORDS.slice(0, 9), word]);
}

export function checkTexts(list: string | null, grid: string | null, strict = false) {
  return checkDocument(documentOf({ wordlist: list, grid }), strict);
}

/** Each problem as `code row:column`. */
export function placed({ problems }: Findings) {
  return problems.map(({ code, row, column }) => `${code} ${[row, column].filter(Boolean).join(':')}`.trim());
}

export function messages({ problems }: Findings) {
  return problems.map((problem) => problem.message).join('\n');
}
