// ipuz, the open format for crosswords, as version 2 of ipuz.org has it.
import type { Crossword, NumberedWord } from '../../crossword';
import { BLANK, type Cell, type Direction } from '../../puzzle';
import { enumerationOf, inAlphabeticalOrder, NO_CLUE } from '../../sheet/wording';
import type { PuzzleKind } from '../../sheet/worksheet';
import { givenCells } from '../../solving/given-cells';

/** A cell's number, which is 0 where no word starts, and perhaps a given letter. Null is no cell. */
type PuzzleCell = number | { cell: number; value: string } | null;
type Clue = [number, string] | { number: number; clue: string; enumeration: string };

/** Titles and clues are HTML. Readers that show them as plain text know these three entities, if any. */
function html(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}

function keyOf({ row, column }: Cell): string {
  return `${row},${column}`;
}

function clueOf(word: NumberedWord): Clue {
  const clue = html(word.clue ?? NO_CLUE);
  const enumeration = enumerationOf(word).slice(1, -1);
  // The grid tells the length of a single word, so that takes the short form.
  return /\D/.test(enumeration) ? { number: word.number, clue, enumeration } : [word.number, clue];
}

/** Words without a clue, which in a fill-in are all, are listed in the introduction and get starter letters. */
export function writeIpuz(crossword: Crossword, kind: PuzzleKind = 'crossword'): string {
  const words = crossword.words.map((word) => (kind === 'fill-in' ? { ...word, clue: null } : word));
  const numbers = new Map(words.map((word) => [keyOf(word), word.number]));
  const given = new Set(givenCells(crossword, kind).map(keyOf));
  const solution = crossword.cells.map((row) => row.split('').map((letter) => (letter === BLANK ? null : letter)));
  const puzzle = solution.map((letters, row) =>
    letters.map((value, column): PuzzleCell => {
      const key = keyOf({ row, column });
      const cell = numbers.get(key) ?? 0;
      if (value === null) return null;
      return given.has(key) ? { cell, value } : cell;
    }),
  );
  const listed = inAlphabeticalOrder(words.filter(({ clue }) => clue === null));
  const cluesOf = (direction: Direction): Clue[] => words.filter((word) => word.direction === direction).map(clueOf);
  const file = {
    version: 'http://ipuz.org/v2',
    kind: ['http://ipuz.org/crossword#1'],
    title: html(crossword.title),
    ...(listed.length > 0 && { intro: html(`Word list: ${listed.join(', ')}`) }),
    dimensions: { width: crossword.columns, height: crossword.rows },
    showenumerations: true,
    puzzle,
    solution,
    clues: { Across: cluesOf('across'), Down: cluesOf('down') },
  };
  return `${JSON.stringify(file)}\n`;
}
