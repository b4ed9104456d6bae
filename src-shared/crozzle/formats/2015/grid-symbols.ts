import type { Alphabet } from '../../alphabet';
import { capitalOf } from '../../letters';
import { BLANK } from '../../puzzle';
import { isPlain, respell, UNREADABLE } from '../common/spelling';

/** What a character of a grid file means. */
export interface GridSymbol {
  readonly kind: 'blank' | 'marker' | 'letter' | 'accented' | 'unreadable' | 'bad';
  /** One UTF-16 unit. A bad character is kept where it fits, so that the user sees it. */
  readonly cell: string;
}

export const BLANK_MARKERS = '._#\u00A0\u2007\u202F';

/** Normalising sorts a run of marks in quadratic time, so it is done in pieces that keep a letter with its accents. */
const PIECE = /[^]{1,50}\p{M}{0,8}/gu;

const WIDE_BAD: GridSymbol = { kind: 'bad', cell: '?' };

function interpret(character: string): GridSymbol {
  if (character === BLANK) return { kind: 'blank', cell: BLANK };
  if (isPlain(character)) return { kind: 'letter', cell: character.toUpperCase() };
  if (BLANK_MARKERS.includes(character)) return { kind: 'marker', cell: BLANK };
  if (character === UNREADABLE) return { kind: 'unreadable', cell: character };
  const plain = /\p{L}/u.test(character) ? respell(character) : null;
  if (plain?.length === 1) return { kind: 'accented', cell: plain };
  return character.length === 1 ? { kind: 'bad', cell: character } : WIDE_BAD;
}

/** Each code point met so far has its place in `symbols`, where 0 is for those not met. */
const places = new Uint32Array(0x110000);
const symbols: (GridSymbol | undefined)[] = [undefined, WIDE_BAD];

function symbolOf(code: number): GridSymbol {
  const known = symbols[places[code] ?? 0];
  if (known) return known;
  const symbol = interpret(String.fromCodePoint(code));
  // Most of Unicode shares one entry, which keeps the list short.
  places[code] = symbol === WIDE_BAD ? symbols.indexOf(WIDE_BAD) : symbols.push(symbol) - 1;
  return symbol;
}

/** Beyond A to Z, a letter is itself and is not respelled. */
function symbolsIn(alphabet: string): typeof symbolOf {
  const met = new Map<number, GridSymbol>();
  return (code) => {
    if (code > LAST_SINGLE_UNIT) return WIDE_BAD;
    if (!met.has(code)) {
      const cell = capitalOf(String.fromCharCode(code), alphabet);
      met.set(code, cell === null ? symbolOf(code) : { kind: 'letter', cell });
    }
    return met.get(code)!;
  };
}

/** Joins letters to their accents, so that a character is a cell. */
export function composed(text: string): string {
  return text.replace(PIECE, (piece) => piece.normalize('NFC'));
}

const LF = 0x0a;
const CR = 0x0d;
const LAST_SINGLE_UNIT = 0xffff;

type Visitor = (symbol: GridSymbol, row: number, column: number, code: number) => void;

/** Visits every cell of a file in reading order, and returns the number of rows. It may run over four million. */
export function forEachSymbol(text: string, alphabet: Alphabet, visit: Visitor): number {
  const read = alphabet === null ? symbolOf : symbolsIn(alphabet);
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
    if (code > LAST_SINGLE_UNIT) index++;
    visit(read(code), row, column++, code);
  }
  return column > 0 ? row + 1 : row;
}
