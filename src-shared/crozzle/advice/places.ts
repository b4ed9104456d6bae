import type { Cell, PlacedWord } from '../puzzle';
import { DIRECTIONS, mostStandings, turned } from '../rules/rules';
import type { Board } from './board';
import { tryWord, type Fit } from './fit';
import { keyOf, laidThrough, moved } from './lines';

/**
 * Every place where a word that may stand once more fits and joins the letters in the grid, best first.
 * On an empty grid all places are alike, so the middle one of each direction stands for them.
 */
export function placesFor(board: Board, text: string): Fit[] {
  if (!isFree(board, text)) return [];
  const places = board.layout.letters.length === 0 ? middlePlaces(board, text) : joiningPlaces(board, text);
  const fits = fitsAmong(board, places);
  return [...new Map(fits.map((fit) => [keyOf(fit.word), fit])).values()];
}

/** Every way to lay such a word through the cell, best first. */
export function wordsThrough(board: Board, cell: Cell): Fit[] {
  return fitsAmong(board, placesThrough(board, cell));
}

function isFree({ listed, uses, rules }: Board, text: string): boolean {
  return text.length > 1 && listed.has(text) && (uses.get(text) ?? 0) < mostStandings(rules);
}

/** A word that crosses comes before any that does not, whose gain counts only once it is crossed. */
function fitsAmong(board: Board, places: readonly PlacedWord[]): Fit[] {
  const fits = places.map((place) => tryWord(board, place)).filter((fit) => fit !== null);
  return fits.sort((a, b) => Number(b.crosses) - Number(a.crosses) || b.gain - a.gain);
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
