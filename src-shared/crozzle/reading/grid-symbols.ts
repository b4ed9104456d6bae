import { BLANK } from '../puzzle';
import { isPlain, respell, UNREADABLE } from './spelling';

/** What a character of a grid file means. */
export interface GridSymbol {
  readonly kind: 'blank' | 'marker' | 'letter' | 'accented' | 'unreadable' | 'bad';
  readonly character: string;
  /** One UTF-16 unit. A bad character is kept where it fits, so that the user sees it. */
  readonly cell: string;
}

export const BLANK_MARKERS = '._#\u00A0\u2007\u202F';

/** Normalising sorts a run of marks in quadratic time, so it is done in pieces that keep a letter with its accents. */
const PIECE = /[^]{1,200}\p{M}{0,8}/gu;

function interpret(character: string): GridSymbol {
  if (character === BLANK) return { kind: 'blank', character, cell: BLANK };
  if (isPlain(character)) return { kind: 'letter', character, cell: character.toUpperCase() };
  if (BLANK_MARKERS.includes(character)) return { kind: 'marker', character, cell: BLANK };
  if (character === UNREADABLE) return { kind: 'unreadable', character, cell: character };
  const plain = /\p{L}/u.test(character) ? respell(character) : null;
  if (plain?.length === 1) return { kind: 'accented', character, cell: plain };
  return { kind: 'bad', character, cell: character.length === 1 ? character : '?' };
}

/** Joins letters to their accents, so that a character is a cell. */
export function composed(text: string): string {
  return text.replace(PIECE, (piece) => piece.normalize('NFC'));
}

const LF = 0x0a;
const CR = 0x0d;
const LAST_SINGLE_UNIT = 0xffff;

/** Visits every cell of a file in reading order, and returns the number of rows. It may run over four million. */
export function forEachSymbol(text: string, visit: (symbol: GridSymbol, row: number, column: number) => void): number {
  const known = new Map<number, GridSymbol>();
  let row = 0;
  let column = 0;
  for (let index = 0; index < text.length; index++) {
    const code = text.codePointAt(index) ?? 0;
    if (code === CR || code === LF) {
      if (code === CR && text.charCodeAt(index + 1) === LF) index++;
      row++;
      column = 0;
      continue;
    }
    let symbol = known.get(code);
    if (!symbol) {
      symbol = interpret(String.fromCodePoint(code));
      // Remembering all of Unicode would take more memory than it is worth.
      if (known.size < LAST_SINGLE_UNIT) known.set(code, symbol);
    }
    if (code > LAST_SINGLE_UNIT) index++;
    visit(symbol, row, column++);
  }
  return column > 0 ? row + 1 : row;
}
