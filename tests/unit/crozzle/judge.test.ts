import { expect, test } from 'vitest';
import { judge } from '../../../src-shared/crozzle/judging/judge';
import { LEVELS, type LevelName } from '../../../src-shared/crozzle/rules/levels';
import { GRID, messages, placed, WORDS } from './support';

function judged(level: LevelName, cells: string[]) {
  return judge({ rules: LEVELS[level], rows: 9, columns: 9, words: [...WORDS, 'BE', 'KID', 'DO'] }, cells);
}

const TWO_GROUPS = ['BOOK   ', ' P  MAP', ' A  A  ', ' L  R  ', '    Y  '];
const BUSY_BOOK = [' D  ', 'BOOK', 'E  I', '   D'];

test.each<[LevelName, number, string[]]>([
  ['EASY', 9, ['9 letters at 1']],
  ['MEDIUM', 95, ['9 letters at A=1 to Z=26']],
  ['HARD', 125, ['3 words at 10', '9 letters at A=1 to Z=26']],
  ['EXTREME', 32, ['3 words at 10', '2 crossings on AEIOU at 1']],
  ['MAGAZINE', 40, ['3 words at 10', '1 crossing on ABCDEF at 2', '1 crossing on MNOPQR at 8']],
])('%s scores the example %i', (level, score, labels) => {
  const judgement = judged(level, GRID.split('\n'));
  expect(judgement).toMatchObject({ valid: true, score, points: score });
  expect(judgement.breakdown.map((row) => row.label)).toEqual(labels);
});

test.each<[LevelName, string[], string[]]>([
  ['HARD', ['  ', ''], ['empty-grid']],
  ['EXTREME', ['FRED', '   O', 'X'], ['stray-letter 3:1']],
  ['HARD', ['BOOKJILL', ' P', ' A', ' L'], ['unknown-word 1:1']],
  ['HARD', ['CAT', 'A', 'T'], ['repeated-word 1:1']],
  ['HARD', ['XY', 'Y'], ['unknown-word 1:1', 'unknown-word 1:1', 'repeated-word 1:1']],
  ['HARD', ['BOOK'], ['uncrossed-word 1:1']],
  ['HARD', ['      FRED', '         O'], ['outside-grid 1:10', 'outside-grid 2:10']],
  ['MEDIUM', BUSY_BOOK, ['too-many-crossings 2:1']],
  ['EASY', BUSY_BOOK, ['too-many-crossings 2:1', 'words-touch 2:1']],
  ['HARD', BUSY_BOOK, []],
  ['EASY', TWO_GROUPS, ['words-touch 1:1']],
  ['EASY', ['    MAP', 'BOOK', ''], ['uncrossed-word 1:5', 'uncrossed-word 2:1', 'words-touch 1:5']],
  ['EASY', ['BOOK', '     MAP'], ['uncrossed-word 1:1', 'uncrossed-word 2:6']],
  ['MEDIUM', TWO_GROUPS, []],
  ['EXTREME', TWO_GROUPS, ['disconnected 2:5']],
  ['MAGAZINE', TWO_GROUPS, ['disconnected 2:5']],
])('%s %j gives %j', (level, cells, expected) => {
  expect(placed(judged(level, cells))).toEqual(expected);
});

test('words that touch all along are reported once a pair', () => {
  expect(messages(judged('EASY', ['JACK', 'FRED'])).match(/touches FRED/g)).toHaveLength(1);
});

test('a listed word backwards is named', () => {
  expect(messages(judged('HARD', ['KOOB', ' P', ' A', ' L']))).toMatch(/KOOB .* BOOK backwards/);
});

test('an invalid crozzle has its words and points, but no score', () => {
  expect(judged('HARD', ['', ' CAT'])).toMatchObject({
    valid: false,
    score: 0,
    points: 34,
    words: [{ text: 'CAT', direction: 'across', row: 1, column: 1 }],
    problems: [{ cells: [1, 2, 3].map((column) => ({ row: 1, column })) }],
  });
});

test('the words outside the largest group are marked', () => {
  const { problems } = judged('EXTREME', ['DO', '', ...GRID.split('\n')]);
  expect(problems.find(({ code }) => code === 'disconnected')?.cells).toEqual([
    { row: 0, column: 0 },
    { row: 0, column: 1 },
  ]);
});
