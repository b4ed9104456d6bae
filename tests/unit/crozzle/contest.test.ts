import { expect, test } from 'vitest';
import { contestOf, greedyGrid, standingIn } from '../../../src-shared/crozzle/contest';
import { cellsOf, checkDocument, documentOf, puzzleOf } from '../../../src-shared/crozzle/document';
import { LEVEL_NAMES } from '../../../src-shared/crozzle/rules/levels';
import { sampleText } from './creator/puzzles';

test.each(LEVEL_NAMES)('valid grids reach both scores of the %s contest, and the second beats the first', (level) => {
  const wordlist = sampleText(`Names ${level} wordlist.csv`);
  const sample = documentOf({ wordlist, grid: sampleText(`Names ${level} crozzle.txt`) });
  const puzzle = puzzleOf(sample, false)!;
  const { par, sampleScore } = contestOf(puzzle, cellsOf(sample));

  const greedy = { ...documentOf({ wordlist }), cells: greedyGrid(puzzle) };
  expect(checkDocument(greedy, false)).toMatchObject({ valid: true, judged: true, score: par });
  expect(checkDocument(sample, false)).toMatchObject({ valid: true, score: sampleScore });
  expect(par).toBeGreaterThan(sampleScore / 3);
  expect(par).toBeLessThan(sampleScore);
  // The manual gives these.
  expect(level === 'HARD').toBe(par === 1218 && sampleScore === 1734);
});

test.each([
  [0, false, /^Score to beat: 100 /],
  [100, false, /^Score to beat: 100 /],
  [101, true, /^You have beaten 100! Next: .*150/],
  [150, true, /Next: .*150/],
  [151, true, /150 too/],
])('a score of %i against 100 and 150', (score, isBeaten, text) => {
  const standing = standingIn({ puzzle: null!, par: 100, sampleScore: 150 }, score);
  expect(standing.isBeaten).toBe(isBeaten);
  expect(`${standing.headline} ${standing.detail}`).toMatch(text);
});
