import { expect, test } from 'vitest';
import { judge } from '../../../src-shared/crozzle/judging/judge';
import { BASIC_RULES, LEVELS, type LevelName } from '../../../src-shared/crozzle/rules/levels';
import { bothWays, range } from '../../../src-shared/crozzle/rules/rules';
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

function judgedBy(changes: object, cells: string[], ownPoints?: Record<string, number>) {
  const words = [...WORDS, 'BE', 'KID', 'DO'];
  return judge({ rules: { ...BASIC_RULES, ...changes }, rows: 9, columns: 9, words, ownPoints }, cells);
}

const ANY = range(0);
const THREE_CATS = ['CAT CAT', 'A', 'T'];
const LOOSE = { crossings: bothWays(ANY) };

test.each<[object, string[], string, string]>([
  [
    { crossings: { across: range(2), down: ANY } },
    ['DO', ' P', ' A', ' L'],
    'too-few-crossings 1:1',
    'DO (across) crosses 1 word, but the rules need 2 at least.',
  ],
  [
    { crossings: { across: ANY, down: range(0, 0) } },
    ['DO', ' P', ' A', ' L'],
    'too-many-crossings 1:2',
    'OPAL (down) crosses 1 word, but the rules allow none.',
  ],
  [
    { crossings: { across: ANY, down: range(2) } },
    ['DO B', '   E'],
    'uncrossed-word 1:4',
    'BE (down) crosses no other word.',
  ],
  [
    { words: { across: ANY, down: range(0, 2) } },
    BUSY_BOOK,
    'too-many-words 2:4',
    'The grid has 3 words down, but the rules allow 2 at most.',
  ],
  [
    { words: bothWays(range(2)), name: 'Club' },
    BUSY_BOOK,
    'too-few-words 2:1',
    'The grid has 1 word across, but Club needs 2 at least.',
  ],
  [{ groups: range(3) }, TWO_GROUPS, 'too-few-groups 1:1', 'The words form 2 groups, but the rules need 3 at least.'],
  [
    { ...LOOSE, groups: range(1, 2) },
    ['DO', '', ...TWO_GROUPS],
    'disconnected 1:1',
    'The words form 3 groups, but the rules allow 2 at most. DO (across) is in a group too many.',
  ],
  [
    { ...LOOSE, repeats: range(1, 2) },
    THREE_CATS,
    'repeated-word 1:5',
    'CAT (across) stands too often: the rules allow a word 2 times at most. It first appears at row 1, column 1.',
  ],
  [
    { ...LOOSE, repeats: range(4, 5) },
    [...THREE_CATS, '', 'DO'],
    'too-few-repeats 1:1',
    'CAT stands 3 times, but the rules allow a word only once, or 4 to 5 times.',
  ],
  [{ repeats: range(0, 0) }, ['CAT', 'A', 'T'], 'repeated-word 1:1', 'CAT (down) already appears at row 1, column 1.'],
  [{ columns: range(10, 100) }, BUSY_BOOK, 'wrong-size 9:9', 'The grid has 9 columns, but the rules need 10 at least.'],
  [{ words: bothWays(range(1)), groups: range(2) }, [''], 'empty-grid', 'The grid has no letters.'],
])('%j has its code, place and message', (changes, cells, problem, message) => {
  const judgement = judgedBy(changes, cells);
  expect([placed(judgement), judgement.problems[0]?.message]).toEqual([[problem], message]);
});

test('a word earns its own points each time, and a crossing earns its points in place of the plain ones', () => {
  const [plainPoints, crossingPoints] = [5, 2].map((points) => Array(26).fill(points));
  const rules = { ...LOOSE, repeats: range(3, 3), wordPoints: 'own', plainPoints, crossingPoints };
  const { score, breakdown } = judgedBy(rules, [...THREE_CATS, '', 'DO'], { CAT: 100 });
  expect(score).toBe(347);
  expect(breakdown).toEqual([
    { label: '4 words at their own points', points: 300 },
    { label: '9 uncrossed letters at 5', points: 45 },
    { label: '1 crossing at 2', points: 2 },
  ]);
});
