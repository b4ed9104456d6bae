import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isPlaceable } from '../../../../src-shared/crozzle/creator/feasibility';
import { judge } from '../../../../src-shared/crozzle/judging/judge';
import { BLANK, type Cells, type PlacedWord, type Puzzle } from '../../../../src-shared/crozzle/puzzle';
import { LEVELS } from '../../../../src-shared/crozzle/rules/levels';
import { ANY_RULES } from '../rules/any-rules';
import { createProbe, type Probe } from './probe';
import { canCross, puzzles, search } from './puzzles';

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

interface Anchor {
  row: number;
  column: number;
  down: number;
  letter: string;
}

function anchorsOf({ text, row, column, direction }: PlacedWord): Anchor[] {
  const down = direction === 'down' ? 0 : 1;
  return text.split('').map((letter, k) => ({ row: row + k * (1 - down), column: column + k * down, down, letter }));
}

function placementsThrough({ row, column, down, letter }: Anchor, words: readonly string[]) {
  return words.flatMap((text, word) =>
    [...text.matchAll(new RegExp(letter, 'g'))].map(({ index: offset }) => {
      const direction = down ? 'down' : 'across';
      const placed: PlacedWord = { text, row: row - down * offset, column: column - (1 - down) * offset, direction };
      return { word, offset, placed };
    }),
  );
}

function crossesEarlier(cells: Cells, { row, column, down }: Anchor, offset: number): boolean {
  const earlier = Array.from({ length: offset }, (_, k) => k + 1);
  return earlier.some((k) => cells[row - down * k]?.[column - (1 - down) * k] !== BLANK);
}

function list(probe: Probe, { row, column, down }: Anchor, openPairs: number, isFirstCrossing: boolean) {
  const length = probe.list(probe.cellAt(row, column) * 2 + down, openPairs, isFirstCrossing);
  return Array.from({ length }, (_, k) => ({
    word: probe.wordAt(k),
    slot: probe.slotAt(k),
    openPairs: probe.openPairsAt(k),
  }));
}

/** Returns how many placements were compared. */
function expectListings(puzzle: Puzzle, cells: Cells): number {
  const probe = createProbe(puzzle, cells);
  let compared = 0;
  for (const anchor of judge(puzzle, cells).words.flatMap(anchorsOf)) {
    const allowed = placementsThrough(anchor, puzzle.words).filter(({ placed }) => judgeAllows(puzzle, cells, placed));
    for (const isFirstCrossing of [false, true]) {
      const expected = allowed
        .filter(({ offset }) => !isFirstCrossing || !crossesEarlier(cells, anchor, offset))
        .map(({ word, placed }) => ({
          word,
          slot: probe.cellAt(placed.row, placed.column) * 2 + anchor.down,
          openPairs: 0,
        }));
      const withOpenPairs = list(probe, anchor, 2, isFirstCrossing);
      expect(new Set(list(probe, anchor, 0, isFirstCrossing))).toEqual(new Set(expected));
      expect(new Set(withOpenPairs.filter(({ openPairs }) => openPairs === 0))).toEqual(new Set(expected));
      for (const { word, slot, openPairs } of withOpenPairs) expect(probe.openPairsOf(word, slot)).toBe(openPairs);
    }
    compared += allowed.length;
  }
  return compared;
}

const SHORT = puzzles({ letters: 'AEST', longest: 5, side: 9, words: 24, rules: ANY_RULES });
const LONG = puzzles({ letters: 'AES', longest: 20, side: 24, words: 10, rules: ANY_RULES });
/** After Z these take the numbers 27 and up, so Ж has the key of A. */
const FOLDED = puzzles({ letters: 'AБЖ7', longest: 5, side: 9, words: 24, rules: ANY_RULES }).map((puzzle) => ({
  ...puzzle,
  words: ['БВГД', 'ЕЁЖ', ...puzzle.words],
}));
const wider = (puzzle: Puzzle) => ({ ...puzzle, columns: puzzle.columns + 110 });
const taller = (puzzle: Puzzle) => ({ ...puzzle, rows: puzzle.rows + 110 });

test.each([
  ['short words', SHORT, 60],
  ['long words', LONG, 40],
  ['letters that share keys and chunks', FOLDED, 40],
  ['a wide grid', SHORT.map(wider), 20],
  ['a tall grid', LONG.map(taller), 20],
])('the listing for %s holds just what the judge allows', (_, lists, numRuns) => {
  let compared = 0;
  fc.assert(
    fc.property(lists.filter(canCross), fc.nat(), (puzzle, seed) => {
      const words = puzzle.words.filter((word) => isPlaceable(word, puzzle));
      const cells = search({ puzzle: { ...puzzle, words: words.slice(0, words.length / 2) }, seed }, 20)?.cells ?? [];
      compared += expectListings({ ...puzzle, words }, cells);
    }),
    { seed: 1, numRuns },
  );
  expect(compared).toBeGreaterThan(100);
});

test('no word ends against a letter whose neighbour can take no more crossings', () => {
  const words = ['BA', 'EFGHI', 'GJ', 'IK', 'CD', 'ZA'];
  const probe = createProbe({ rules: LEVELS.MEDIUM, rows: 8, columns: 8, words }, []);
  const lay = (text: string, row: number, column: number, down: number) =>
    expect(probe.layGiven(words.indexOf(text), row, column, down)).toBe(1);
  const throughA = () =>
    list(probe, { row: 2, column: 1, down: 0, letter: 'A' }, 2, false).map(({ word }) => words[word]);
  lay('BA', 1, 1, 1);
  lay('EFGHI', 2, 3, 1);
  lay('GJ', 4, 3, 0);
  lay('IK', 6, 3, 0);
  expect(throughA()).toEqual(['ZA']);
  lay('CD', 2, 2, 1);
  expect(throughA()).toEqual([]);
});
