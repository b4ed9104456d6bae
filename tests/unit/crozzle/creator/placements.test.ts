import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Board, NONE } from '../../../../src-shared/crozzle/creator/board';
import { canCross, isPlaceable } from '../../../../src-shared/crozzle/creator/feasibility';
import { debtsOf, isInside } from '../../../../src-shared/crozzle/creator/fit';
import { Placements } from '../../../../src-shared/crozzle/creator/placements';
import { Prices } from '../../../../src-shared/crozzle/creator/prices';
import { layStart } from '../../../../src-shared/crozzle/creator/start';
import { WordIndex } from '../../../../src-shared/crozzle/creator/word-index';
import { judge } from '../../../../src-shared/crozzle/judging/judge';
import { BLANK, type Cells, type PlacedWord, type Puzzle } from '../../../../src-shared/crozzle/puzzle';
import { LEVELS } from '../../../../src-shared/crozzle/levels';
import { puzzles, search } from './puzzles';

/** The plain reference: write the word in, and ask the judge whether that made one more word of a valid crozzle. */
function judgeAllows(puzzle: Puzzle, cells: Cells, placed: PlacedWord): boolean {
  const grid = cells.map((line) => line.split(''));
  for (const [k, letter] of placed.text.split('').entries()) {
    const line = grid[placed.row + (placed.direction === 'down' ? k : 0)];
    const column = placed.column + (placed.direction === 'down' ? 0 : k);
    if (line?.[column] !== BLANK && line?.[column] !== letter) return false;
    line[column] = letter;
  }
  const after = judge(
    puzzle,
    grid.map((line) => line.join('')),
  );
  const key = ({ text, row, column, direction }: PlacedWord) => `${text} ${row} ${column} ${direction}`;
  return (
    after.valid && after.words.map(key).sort().join() === [...judge(puzzle, cells).words, placed].map(key).sort().join()
  );
}

function placementsThrough(board: Board, anchor: number) {
  const down = anchor & 1;
  return board.index.words.flatMap((text, word) =>
    text.split('').flatMap((_, offset) => {
      const row = board.rowOf(anchor >> 1) - down * offset;
      const column = board.columnOf(anchor >> 1) - (1 - down) * offset;
      const placed: PlacedWord = { text, row, column, direction: down ? 'down' : 'across' };
      return board.slots[word] === NONE && isInside(board, word, row, column, down) ? [{ word, placed }] : [];
    }),
  );
}

test.each([
  ['short', puzzles({ letters: 'AEST', longest: 5, side: 9, words: 24 })],
  ['long', puzzles({ letters: 'AES', longest: 18, side: 22, words: 10 })],
])('the listing of %s words holds just what the judge allows', (_, lists) => {
  let compared = 0;
  fc.assert(
    fc.property(lists.filter(canCross), fc.nat(), (puzzle, seed) => {
      const words = puzzle.words.filter((word) => isPlaceable(word, puzzle));
      const cells = search({ puzzle: { ...puzzle, words: words.slice(0, words.length / 2) }, seed }, 20)?.cells ?? [];
      const index = new WordIndex(words, LEVELS[puzzle.level]);
      const board = new Board(index, puzzle, LEVELS[puzzle.level]);
      layStart(board, cells);
      const placements = new Placements(board, new Prices(index, puzzle, LEVELS[puzzle.level]));
      const list = (anchor: number, debts: number) => {
        placements.list(anchor, debts);
        return Array.from({ length: placements.count }, (_, k) => ({
          word: placements.words[k] ?? NONE,
          slot: placements.slots[k] ?? NONE,
          debts: placements.debts[k],
        }));
      };
      board.owners.forEach((owner, slot) => {
        if (owner === NONE) return;
        const expected = placementsThrough(board, slot ^ 1)
          .filter(({ placed }) => judgeAllows(puzzle, cells, placed))
          .map(({ word, placed }) => ({ word, slot: board.slotOf(placed), debts: 0 }));
        expect(new Set(list(slot ^ 1, 0))).toEqual(new Set(expected));
        for (const one of list(slot ^ 1, 2)) expect(debtsOf(board, one.word, one.slot)).toBe(one.debts);
        compared += expected.length;
      });
    }),
    { seed: 1, numRuns: 50 },
  );
  expect(compared).toBeGreaterThan(100);
});
