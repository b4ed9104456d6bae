import { describe, expect, test } from 'vitest';
import { LEVELS } from '../../../src-shared/crozzle/rules/levels';
import { checkCells } from '../../../src-shared/crozzle/check';
import { reportToJson } from '../../../src-shared/crozzle/json';
import { formatLogEntry } from '../../../src-shared/crozzle/log';
import { describeVerdict } from '../../../src-shared/crozzle/verdict';
import { checkTexts, GRID, listEndingIn, listOf, placed, WORDS } from './support';

const BAD_LIST = listEndingIn('7');
const BAD_GRID = GRID.replace('K', '?');
const WRONG_WORD = GRID.replace('K', 'T');

describe('the order of checking', () => {
  test.each([
    ['both files report', BAD_LIST, BAD_GRID, ['bad-word 1:14', 'bad-character 1:4']],
    ['a faulty list still gives the size', BAD_LIST, 'BOOK', ['bad-word 1:14', 'too-few-rows 2']],
    ['without a size, the size goes unchecked', listOf('10,4,3,HARD'), 'BOOKS', ['size-range 1:3']],
    ['an error stops the rules', BAD_LIST, WRONG_WORD, ['bad-word 1:14']],
    ['a warning does not', listEndingIn('Zoë'), WRONG_WORD, ['word-respelled 1:14', 'unknown-word 1:1']],
  ])('%s', (_, list, grid, expected) => {
    expect(placed(checkTexts(list, grid))).toEqual(expected);
  });

  test('invalid files are still shown', () => {
    expect(checkTexts(BAD_LIST, BAD_GRID)).toMatchObject({
      puzzle: null,
      level: 'HARD',
      listedWords: WORDS.slice(0, 9),
      cells: BAD_GRID.split('\n'),
      placedWords: [{ text: 'BOO' }, { text: 'OPAL' }, { text: 'CAT' }],
    });
  });

  test('created cells are checked like their file', () => {
    const puzzle = { rules: LEVELS.HARD, rows: 4, columns: 4, words: WORDS } as const;
    expect(checkCells(puzzle, ['BOOK', ' P', 'CAT', ' L'])).toEqual(checkTexts(listOf(), GRID));
  });
});

describe('strict checking', () => {
  test.each([
    [listEndingIn('Zoë'), GRID, 'word-respelled 1:14'],
    [listOf(), GRID.trimEnd(), 'short-row 4:3'],
    [listOf('10,4,4,MAGAZINE'), GRID, 'bad-level 1:4'],
  ])('%j with %j fails for %s', (list, grid, expected) => {
    expect(checkTexts(list, grid).valid).toBe(true);
    const report = checkTexts(list, grid, true);
    expect(report).toMatchObject({ valid: false, judged: false, score: 0, problems: [{ severity: 'error' }] });
    expect(placed(report)).toEqual([expected]);
  });

  test('clean files pass', () => {
    expect(checkTexts(listOf(), GRID, true)).toMatchObject({ strict: true, score: 125 });
  });
});

test('a code is listed 1000 times over both files, and the rest are counted', () => {
  const report = checkTexts(listEndingIn('Zoë'), `${'é'.repeat(1200)}${'?'.repeat(1000)}`.replace(/.{4}/g, '$&\n'));
  expect(report.problems.filter(({ code }) => code === 'word-respelled')).toHaveLength(1000);
  expect(report.omitted).toEqual({ 'word-respelled': 201, 'outside-grid': 184 });
  expect(describeVerdict(report)).toMatch(/2184 errors/);
  const entry = formatLogEntry({
    time: '',
    action: 'Open',
    files: { wordlist: null, rules: null, grid: null },
    report,
  });
  expect(entry).toContain('Not listed: 201 more word-respelled problems.');
});

test.each([
  [listOf(), GRID, 'The crozzle is valid and scores 125.'],
  [listOf(), GRID.trimEnd(), 'The crozzle is valid and scores 125, with 1 warning.'],
  [listOf(), WRONG_WORD, 'The crozzle is not valid: it has 1 error.'],
  [listOf(), BAD_GRID, 'The grid is not valid: it has 1 error, so the crozzle was not checked.'],
  [BAD_LIST, BAD_GRID, 'The word list and the grid are not valid: they have 2 errors, so the crozzle was not checked.'],
  [listOf(), null, 'The word list is valid.'],
  [BAD_LIST, null, 'The word list is not valid: it has 1 error.'],
  [null, GRID, 'The grid can be read, but needs a word list to be checked.'],
  [null, BAD_GRID, 'The grid is not valid: it has 1 error.'],
  [null, null, 'There is nothing to check.'],
])('the verdict on %j and %j', (list, grid, verdict) => {
  expect(describeVerdict(checkTexts(list, grid))).toBe(verdict);
});

test('the JSON has the promised fields', () => {
  expect(reportToJson(checkTexts(listOf('10,4,999,HARD'), GRID))).toStrictEqual({
    valid: false,
    score: 0,
    strict: false,
    level: 'HARD',
    rows: 4,
    columns: null,
    problems: [
      { severity: 'error', stage: 'wordlist', code: 'size-range', message: expect.any(String), row: 1, column: 3 },
    ],
    omitted: {},
  });
});

test('a log entry names each file and place, with control characters escaped', () => {
  const report = checkTexts(listEndingIn('Zoë'), WRONG_WORD);
  const entry = formatLogEntry({
    time: '12:00',
    action: 'Open',
    files: { wordlist: 'a\n.csv', rules: null, grid: 'b.txt' },
    report,
  });
  expect(entry.split('\n')).toEqual([
    '12:00 Open',
    'Word list: a\\n.csv',
    'Crozzle: b.txt',
    'Strict checking: off',
    'a\\n.csv, line 1, cell 14: warning word-respelled: "Zoë" is read as ZOE.',
    'b.txt, row 1, column 1: error unknown-word: BOOT (across) is not on the word list.',
    'Verdict: The crozzle is not valid: it has 1 error.',
    'Score: 0',
    '',
    '',
  ]);
});
