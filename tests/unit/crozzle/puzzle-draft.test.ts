import { describe, expect, test } from 'vitest';
import { checkDocument, documentOf } from '../../../src-shared/crozzle/document';
import { readWords } from '../../../src-shared/crozzle/importing/read-words';
import { NEW_PUZZLE, worksheetOf } from '../../../src-shared/crozzle/puzzle-draft/draft';
import { isMadePuzzle, readDraft, writeDraft } from '../../../src-shared/crozzle/puzzle-draft/file';
import { rowsOf, withClueColumn } from '../../../src-shared/crozzle/puzzle-draft/rows';
import { describeReading, missingFrom } from '../../../src-shared/crozzle/puzzle-draft/wording';

const rowsFrom = (...rows) => rows.map((row) => ({ text: row.split(':')[0], clue: row.split(':')[1] ?? '' }));
const puzzleOf = (rows, cells, more = {}) => ({ draft: { ...NEW_PUZZLE.draft, rows, ...more }, cells });
const CELLS = ['CAT', 'O  ', 'W  '];
const PETS = puzzleOf(rowsFrom('cat:It purrs', 'cow'), CELLS);
const changed = (change) => readDraft(JSON.stringify({ ...JSON.parse(writeDraft(PETS)), ...change }));

describe('a saved draft', () => {
  const sheet = { kind: 'fill-in', instruction: '', nameLine: false, wordBank: true };
  const rows = rowsFrom('C++:Code', 'cat:It purrs', ':No word', 'Cat:Again', 'cow', 'été', 'x');

  test.for([
    [
      'with options, faulty rows and a left-out word',
      puzzleOf([...rows.slice(0, 5), ...rowsFrom('ñu', 'x')], CELLS, { title: 'Pets', sheet }),
    ],
    ['of one word', puzzleOf(rowsFrom('cat'), [])],
    ['of nothing', NEW_PUZZLE],
  ])('%s opens as it was', ([, puzzle]) => {
    expect(readDraft(writeDraft(puzzle))).toEqual({ puzzle, isWholeFile: true });
  });

  test('is a valid crozzle, whatever rows are faulty', () => {
    const document = documentOf({ grid: writeDraft(puzzleOf(rows, CELLS)) });
    expect(checkDocument(document, true)).toMatchObject({ valid: true, listedWords: ['CAT', 'COW', 'ÉTÉ'] });
    expect(isMadePuzzle(document)).toBe(true);
  });

  test('keeps a grid that was moved by hand, but not one that is no longer a puzzle of its words', () => {
    const size = { rows: 5, columns: 5 };
    expect(changed({ ...size, grid: ['', '.CAT', '.O', '.W'] }).puzzle.cells).toEqual(CELLS);
    expect(changed({ grid: ['CAT', 'O', 'D'] }).puzzle.cells).toBeNull();
    expect(changed({ grid: ['CAT', 'O', 'W.Z'] }).puzzle.cells).toBeNull();
  });

  test.for([
    { locks: [{ text: 'CAT', row: 1, column: 1, direction: 'across' }] },
    { words: [{ text: 'cat', points: 3 }, { text: 'cow' }] },
    { words: [{ text: 'cat' }, { text: 'moo', answer: 'COW' }] },
    { rules: { ...JSON.parse(writeDraft(PETS)).rules, wordPoints: 3 } },
    { colour: 'red' },
  ])('opens as a copy where it also holds %j', (change) => {
    expect(changed(change).isWholeFile).toBe(false);
  });

  test('is refused with the place and the cause', () => {
    expect(changed({ words: 3 }).refusal).toMatch(/line 1.*In words/);
    expect(changed({ version: 2 }).refusal).toContain('newer Parlour');
    expect(changed({ words: Array.from({ length: 1001 }, (_, at) => ({ text: `w${at}` })) }).refusal).toContain(
      '1,001',
    );
  });
});

test('the kind and the instruction follow the clues, unless they were chosen', () => {
  expect(worksheetOf(PETS)).toMatchObject({ kind: 'crossword', instruction: expect.stringContaining('clues') });
  const sheet = { ...NEW_PUZZLE.draft.sheet, kind: 'crossword', instruction: 'Go' };
  expect(worksheetOf(puzzleOf(rowsFrom('cat', 'cow'), CELLS, { sheet }))).toMatchObject({
    kind: 'fill-in',
    instruction: 'Go',
  });
  expect(worksheetOf({ ...PETS, cells: null })).toBeNull();
});

test('rows that are not in the puzzle are named in their order', () => {
  const missing = missingFrom(puzzleOf(rowsFrom('cat', '', ' ñu ', 'cow', 'COW'), CELLS));
  expect(missing.map(({ row, kind }) => [row, kind])).toEqual([
    [2, 'left-out'],
    [4, 'fault'],
  ]);
});

test('a word that was taken out of the grid by hand is not blamed for it', () => {
  const [roomy, blocked] = missingFrom(puzzleOf(rowsFrom('cat', 'cow', 'newt', 'cub'), CELLS));
  expect(roomy.message).toMatch(/^NEWT is left out: .*there is room/);
  expect(blocked.message).toMatch(/^CUB is left out: .*taken or blocked/);
});

test('an imported word that cannot be spelled gets a row, and a repeat is named as skipped', () => {
  const reading = readWords('cat\tIt purrs\nC++\tIt compiles\ncow\tIt moos\nCat\tIt naps\n');
  expect(rowsOf(reading.words).map(({ text }) => text)).toEqual(['cat', 'C++', 'cow']);
  expect(describeReading(reading, 'a.tsv')).toBe(
    'Read 3 words from a.tsv: words in column 1, clues in column 2. Line 4 skipped: "Cat" repeats "cat".',
  );
});

test('pasted lines are a column of clues only where they overwrite none by surprise', () => {
  const rows = rowsFrom('a', 'b', 'c:old', 'd');
  expect(withClueColumn(rows, 0, '1\n2')).toEqual(rowsFrom('a:1', 'b:2', 'c:old', 'd'));
  expect(withClueColumn(rows, 2, '3\r\n4\r\n')).toEqual(rowsFrom('a', 'b', 'c:3', 'd:4'));
  expect(withClueColumn(rows, 1, 'a long\nclue')).toBeNull();
  expect(withClueColumn(rows, 3, 'a long\nclue')).toBeNull();
});

test('an empty cell or one of several lines in a pasted column moves no clue to another word', () => {
  const rows = rowsFrom('a', 'b', 'c', 'd');
  expect(withClueColumn(rows, 0, '\r\n2\r\n\r\n4\r\n')).toEqual(rowsFrom('a', 'b:2', 'c', 'd:4'));
  expect(withClueColumn(rows, 0, '"one\n""1"" too"\r\n"Two" or 2\r\n"3"\r\n')).toEqual(
    rowsFrom('a:one "1" too', 'b:"Two" or 2', 'c:"3"', 'd'),
  );
  expect(withClueColumn(rows, 0, '\nonly one\n')).toBeNull();
});
