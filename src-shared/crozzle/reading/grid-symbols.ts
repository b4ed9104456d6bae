import { BLANK } from '../puzzle';
import { linesOf } from './lines';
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

/** Enough for every alphabet in one file, without keeping a symbol for all of Unicode. */
const MAX_REMEMBERED = 65_536;

/** Joins letters to their accents, so that a character is a cell. */
export function composed(text: string): string {
  return text.replace(PIECE, (piece) => piece.normalize('NFC'));
}

/** Visits every cell of a file in reading order, and returns the number of rows. */
export function forEachSymbol(text: string, visit: (symbol: GridSymbol, row: number, column: number) => void): number {
  const known = new Map<string, GridSymbol>();
  let row = 0;
  for (const line of linesOf(text)) {
    let column = 0;
    for (const character of line) {
      let symbol = known.get(character);
      if (!symbol) {
        symbol = interpret(character);
        if (known.size < MAX_REMEMBERED) known.set(character, symbol);
      }
      visit(symbol, row, column++);
    }
    row++;
  }
  return row;
}
