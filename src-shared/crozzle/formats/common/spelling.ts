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
