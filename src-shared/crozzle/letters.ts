// Words of any alphabet as a grid holds them: as typed, in capitals, one UTF-16 unit to a cell.
// A contest's words are respelled in A to Z instead, by formats/common/spelling.ts.
import { UNREADABLE } from './formats/common/spelling';
import { quote } from './text';

/** A refusal is a sentence that names the word and the cause. */
export type Spelling = { readonly answer: string } | { readonly refusal: string };

/** Longer than any word that fits a page. It also bounds normalising, which is quadratic in a run of accents. */
const MAX_TYPED = 100;

function anyOf(scripts: string): RegExp {
  return new RegExp(`[${scripts.replace(/(\w+) ?/g, String.raw`\p{Script=$1}`)}]`, 'u');
}

/** Their letters keep their shape when they stand alone, and are read from the left or from the top. */
const SEPARATE_LETTERS = anyOf(
  'Latin Greek Cyrillic Armenian Georgian Coptic Glagolitic Runic Han Hiragana Katakana Hangul Bopomofo Yi ' +
    'Ethiopic Tifinagh Vai Cherokee Canadian_Aboriginal Ol_Chiki Lisu',
);
const FROM_THE_RIGHT = anyOf('Arabic Hebrew Syriac Thaana Nko Samaritan Mandaic Adlam Hanifi_Rohingya');
/** Unicode gives these to no one script. The last lengthens a Japanese vowel. */
const SHARED_LETTERS = /[0-9ー]/;
const LETTER = /\p{L}/u;

/** Spaces, hyphens, apostrophes, invisible characters, and the stops and quotes of "St. Ives" or "¡hola!". */
const LEAVES_THE_GRID = /[\s\p{Dash}\p{DI}\p{Quotation_Mark}`´′ʹʻʼʽʾʿ.…·・!?¡¿]/gu;
/** Ligatures, wide forms and the 2 of H₂O stand for plain letters and digits. */
const MAY_BE_A_VARIANT = /[\p{L}\p{N}]/gu;
/** Where the usual capital would take more than one cell. */
const CAPITALS: Readonly<Record<string, string>> = { ß: 'ẞ', ΐ: 'Ϊ', ΰ: 'Ϋ' };

function capital(letter: string): string {
  const upper = CAPITALS[letter] ?? letter.toUpperCase();
  return upper.length === letter.length ? upper : letter;
}

/** Whether it may stand in a cell: a digit, a capital, or a letter of a script that has no capitals. */
export function isCellLetter(unit: string): boolean {
  if (unit.length !== 1 || capital(unit) !== unit) return false;
  return SHARED_LETTERS.test(unit) || (LETTER.test(unit) && SEPARATE_LETTERS.test(unit));
}

function cellsOf(text: string, isTurkish: boolean): string {
  const letters = text
    .replace(LEAVES_THE_GRID, '')
    .replace(MAY_BE_A_VARIANT, (letter) => letter.normalize('NFKC'))
    .normalize('NFC');
  // An İ that was put in lower case is an i with a second dot, which joins the capital again here.
  return Array.from(isTurkish ? letters.replace(/i(?!\u0307)/g, 'İ') : letters, capital)
    .join('')
    .normalize('NFC');
}

/** A dotless ı settles it. The other letters also turn up in borrowed names, beside letters that Turkish lacks. */
function isTurkishList(texts: readonly string[]): boolean {
  const all = texts.map((text) => text.slice(0, MAX_TYPED).normalize('NFC')).join();
  return all.includes('ı') || (/[İğĞşŞ]/.test(all) && !/[qwxăţț]/i.test(all));
}

function faultIn(answer: string): string | null {
  const characters = Array.from(answer);
  const at = characters.findIndex((character) => !isCellLetter(character));
  const odd = characters[at];
  if (odd === undefined) return answer.length < 2 ? 'is too short: a word needs two letters' : null;
  if (answer.includes(UNREADABLE)) return 'has a letter that could not be read, as its file was not saved as UTF-8';
  if (FROM_THE_RIGHT.test(answer)) return 'is in a script that runs from the right, which Parlour cannot lay out';
  if (/\p{M}/u.test(odd)) return `has ${quote(`${characters[at - 1] ?? ''}${odd}`)}, which does not fit in one cell`;
  if (!LETTER.test(odd)) return `has ${quote(odd)}, which is neither a letter nor a digit from 0 to 9`;
  if (odd.length > 1) return `has ${quote(odd)}, a rare letter that Parlour cannot put in a cell`;
  return 'is in a script whose letters join or stack, so they cannot stand one to a cell';
}

/** Takes the whole list, because the capital of i is İ in a Turkish one. */
export function answersOf(texts: readonly string[]): Spelling[] {
  const isTurkish = isTurkishList(texts);
  return texts.map((text) => {
    if (text.length > MAX_TYPED) return { refusal: `${quote(text)} is too long for a word.` };
    const answer = cellsOf(text, isTurkish);
    const fault = faultIn(answer);
    return fault === null ? { answer } : { refusal: `${quote(text)} ${fault}.` };
  });
}

/** A clue's enumeration: "(5,4)" for polar bear, "(1-5)" for T-shirt and "(6)" for o'clock. */
export function lengthsOf(text: string): string {
  const lengthsIn = (word: string): string =>
    word
      .split(/\p{Dash}/u)
      .map((part) => cellsOf(part, false).length)
      .filter((length) => length > 0)
      .join('-');
  return `(${text.split(/\s/).map(lengthsIn).filter(Boolean).join(',')})`;
}

/** What a key puts in a cell, or null if nothing. Where the puzzle has an İ, the key i gives that. */
export function capitalOf(typed: string, lettersInUse: Iterable<string>): string | null {
  const letter = cellsOf(typed, typed === 'i' && Array.from(lettersInUse).includes('İ'));
  return isCellLetter(letter) ? letter : null;
}
