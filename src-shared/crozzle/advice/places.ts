import type { Cell, Direction, PlacedWord } from '../puzzle';
import { DIRECTIONS, mostStandings, turned } from '../rules/rules';
import type { Board } from './board';
import { tryWord, type Fit } from './fit';
import { keyOf, laidThrough, moved } from './lines';

/**
 * Every place where a word that may stand once more fits and joins the letters in the grid, best first.
 * Places that join nothing are alike, so one of each direction stands for them: the middle of an empty grid, and the
 * first with room where the rules let a word stand alone.
 */
export function placesFor(board: Board, text: string): Fit[] {
  if (!isFree(board, text)) return [];
  const places =
    board.layout.letters.length === 0
      ? middlePlaces(board, text)
      : [...joiningPlaces(board, text), ...lonePlaces(board, text)];
  const fits = fitsAmong(board, places);
  return [...new Map(fits.map((fit) => [keyOf(fit.word), fit])).values()];
}

/** Every way to lay such a word through the cell, best first. */
export function wordsThrough(board: Board, cell: Cell): Fit[] {
  return fitsAmong(board, placesThrough(board, cell));
}

/** Whether the word may stand once more. */
export function isFree({ listed, uses, rules }: Board, text: string): boolean {
  return text.length > 1 && listed.has(text) && (uses.get(text) ?? 0) < mostStandings(rules);
}

/** A word that must cross and does not comes last, as its gain counts only once it is crossed. */
function fitsAmong(board: Board, places: readonly PlacedWord[]): Fit[] {
  const fits = places.map((place) => tryWord(board, place)).filter((fit) => fit !== null);
  const waits = ({ word, crosses }: Fit): number => Number(!crosses && board.rules.crossings[word.direction].least > 0);
  return fits.sort((a, b) => waits(a) - waits(b) || b.gain - a.gain);
}

function placesThrough(board: Board, cell: Cell): PlacedWord[] {
  const places: PlacedWord[] = [];
  for (const text of board.puzzle.words.filter((word) => isFree(board, word))) {
    for (const direction of DIRECTIONS) {
      for (let offset = 0; offset < text.length; offset++) places.push(laidThrough(text, offset, cell, direction));
    }
  }
  return places;
}

function middlePlaces({ puzzle }: Board, text: string): PlacedWord[] {
  const middle = { row: puzzle.rows >> 1, column: puzzle.columns >> 1 };
  return DIRECTIONS.map((direction) => laidThrough(text, text.length >> 1, middle, direction));
}

function lonePlaces(board: Board, text: string): PlacedWord[] {
  const { crossings, groups } = board.rules;
  const directions = DIRECTIONS.filter((direction) => crossings[direction].least === 0 && groups.most > 1);
  return directions.flatMap((direction) => firstLonePlace(board, text, direction) ?? []);
}

function firstLonePlace(board: Board, text: string, direction: Direction): PlacedWord | null {
  // No place would do, and a large grid has many.
  if (board.wordCounts[direction] >= board.rules.words[direction].most) return null;
  for (let row = 0; row < board.puzzle.rows; row++) {
    for (let column = 0; column < board.puzzle.columns; column++) {
      const word = { text, direction, row, column };
      if (tryWord(board, word)?.crosses === false) return word;
    }
  }
  return null;
}

/** A word joins by sharing a letter, or by spelling a word sideways with one. A place may come more than once. */
function joiningPlaces(board: Board, text: string): PlacedWord[] {
  const { sheet, layout } = board;
  const hooksAt = hookFinder(board, text);
  const places: PlacedWord[] = [];
  for (const direction of DIRECTIONS) {
    const aside = sheet.stepOf(turned(direction));
    for (const letter of layout.letters) {
      for (let offset = text.indexOf(letter.text); offset >= 0; offset = text.indexOf(letter.text, offset + 1)) {
        places.push(laidThrough(text, offset, letter, direction));
      }
      for (let side = -1; side <= 1; side += 2) {
        for (const offset of hooksAt(sheet.indexOf(letter) + side * aside, aside)) {
          places.push(laidThrough(text, offset, moved(letter, turned(direction), side), direction));
        }
      }
    }
  }
  return places;
}

/** For an empty cell: the offsets of the word's letters that would spell a listed word with the cell's neighbours. */
function hookFinder({ sheet, listed }: Board, text: string): (at: number, step: number) => readonly number[] {
  const offsets = Array.from(text, (_, offset) => offset);
  const lengths = new Set(Array.from(listed, (word) => word.length));
  return (at, step) => {
    if (sheet.has(at)) return [];
    const before = sheet.textFrom(sheet.startOf(at, step), step);
    const after = sheet.textFrom(at + step, step);
    if (!lengths.has(before.length + 1 + after.length)) return [];
    return offsets.filter((offset) => listed.has(before + text.charAt(offset) + after));
  };
}
