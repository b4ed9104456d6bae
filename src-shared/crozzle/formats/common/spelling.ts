/** What a decoder leaves where bytes are not Unicode. */
export const UNREADABLE = '\uFFFD';

const PLAIN_WORD = /^[A-Za-z]+$/;
/** The part of ASCII that no respelling drops or mends. */
const HOPELESS = /[^A-Za-z .'`\-\P{ASCII}]/u;
const MARK = /\p{M}/gu;
/** Spaces, dashes, zero-width characters, full stops and apostrophes. */
const DROPPED = /[\p{Zs}\p{Dash}\p{DI}.'`‘’‚‛′‵ʹʻʼʽʾʿ՚Ꞌ]/gu;

/** The letters that Unicode does not take apart. */
const SPELLED_OUT: Readonly<Record<string, string>> = {
  Æ: 'AE',
  Œ: 'OE',
  Ø: 'O',
  Ł: 'L',
  Đ: 'D',
  Ð: 'D',
  Þ: 'TH',
  ẞ: 'SS',
};
const SPECIAL_LETTER = new RegExp(`[${Object.keys(SPELLED_OUT).join('')}]`, 'g');

export function isPlain(text: string): boolean {
  return PLAIN_WORD.test(text);
}

/** The word as a crossword spells it, in A to Z, or null if it has no such spelling. */
export function respell(text: string): string | null {
  if (isPlain(text)) return text.toUpperCase();
  if (HOPELESS.test(text)) return null;
  const word = text
    // Also beforehand, because normalising sorts a run of marks in quadratic time.
    .replace(MARK, '')
    .normalize('NFKD')
    .replace(MARK, '')
    .toUpperCase()
    .replace(DROPPED, '')
    .replace(SPECIAL_LETTER, (letter) => SPELLED_OUT[letter] ?? letter);
  return isPlain(word) ? word : null;
}

/** Spreadsheets write 10 as 10.0, 10,0 or 1.00E+01. "1,000" is left out, as it may mean a thousand. */
const NUMBER = /^[+-]?\d+(?:\.0+|,00?|(?:[.,]\d+)?E\+\d\d)?$/;
/** The forms of ASCII that East Asian keyboards type. */
const FULL_WIDTH = /[\uFF01-\uFF5E]/;
const EVERY_FULL_WIDTH = new RegExp(FULL_WIDTH, 'g');

export function plainTextOf(text: string): string {
  // Testing is far cheaper than replacing, and the search for a header may come here for half a million cells.
  if (!FULL_WIDTH.test(text)) return text.toUpperCase();
  return text.replace(EVERY_FULL_WIDTH, (character) => character.normalize('NFKC')).toUpperCase();
}

export function wholeNumberOf(written: string): number | null {
  const text = plainTextOf(written);
  if (!NUMBER.test(text)) return null;
  const value = Number(text.replace(',', '.'));
  return value === Math.trunc(value) ? value : null;
}
