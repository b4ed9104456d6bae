import { expect, test } from 'vitest';
import {
  apply,
  checkAsEntry,
  checkDocument,
  documentOf,
  lostBySaving,
  ownFileText,
  textToSave,
  withEntry,
} from '../../../../src-shared/crozzle/document';
import { SCORES, TEXTS } from '../../../support/years';
import { GRID, listEndingIn, listOf } from '../support';

const BOOK = { text: 'BOOK', row: 0, column: 0, direction: 'across' } as const;
const PAIR = documentOf({ wordlist: listEndingIn("St. Zoë's"), grid: GRID });
const FILE = ownFileText(apply(PAIR, { kind: 'lock', words: [BOOK] }), 'Pets')!;
const lineOf = (text: string, part: string) => text.slice(0, text.indexOf(part)).split('\n').length;

test('the file is JSON that people can read, with the words as typed', () => {
  expect(JSON.parse(FILE)).toMatchObject({
    format: 'crozzle',
    version: 1,
    title: 'Pets',
    grid: ['BOOK', '.P..', 'CAT.', '.L..'],
    locks: [{ ...BOOK, row: 1, column: 1 }],
    rules: { name: 'HARD', plainPoints: { A: 1, Z: 26 }, groups: { least: 1, most: null } },
  });
  expect(FILE).toContain(`\n    { "text": "St. Zoë's" }\n`);
  expect(checkDocument(documentOf({ grid: FILE }), true)).toMatchObject({ problems: [], score: 125, level: 'HARD' });
});

test('saving keeps the title, the clues and the locks that were read', () => {
  const grid = FILE.replace('"text": "CAT"', '"text": "CAT", "clue": "It purrs"');
  const edited = apply(documentOf({ grid }), { kind: 'write', letters: [{ row: 3, column: 3, letter: 'X' }] });
  const expected = grid.replace('.L..', '.L.X');
  expect([textToSave(edited), ownFileText(edited, 'Other'), lostBySaving(edited)]).toEqual([expected, expected, []]);
});

test('there is no such file without valid words and rules', () => {
  expect(ownFileText(documentOf({ wordlist: listEndingIn('?'), grid: GRID }), '')).toBeNull();
  expect(ownFileText(documentOf({ grid: TEXTS[2016].grid }), '')).toBeNull();
});

test.each([
  ['"version": 1', '"version": 2', 'newer-version', /version 2.*newer Parlour/],
  ['"rows": 4', '"rows": 4 4', 'bad-json', /comma expected at character 13/],
  ['"rows": 4', '"rows": "four"', 'bad-value', /rows: expected number/],
  ['"rows": 4', '"rows": 401', 'size-range', /401 rows/],
  ['"title"', '"tittle"', 'unknown-key', /tittle/],
  ['"wordPoints": 10', '"wordPoints": -1', 'bad-value', /rules\.wordPoints/],
  ['"most": 1 }', '"most": 1, "mots": 2 }', 'unknown-key', /mots/],
  ['"B": 2', '"B": 2.5', 'bad-value', /rules\.plainPoints\.B/],
  ['"text": "CAT"', '"txt": "CAT"', 'bad-value', /words\[2\]\.text/],
  ['"text": "CAT"', '"text": "R2D2"', 'bad-word', /R2D2/],
  ['"text": "CAT"', '"text": "book"', 'duplicate-word', /"BOOK" at line/],
  ['"CAT."', '"CAT?"', 'bad-character', /"\?"/],
  ['"CAT."', '"CAT.S"', 'outside-grid', /S lies outside/],
  ['"CAT."', '"CAB."', 'unknown-word', /CAB/],
  ['"row": 1', '"row": 2', 'loose-lock', /BOOK.*row 2/],
])('%s made %s gives %s at its line', (from, to, code, message) => {
  const grid = FILE.replace(from, to);
  const [first] = checkDocument(documentOf({ grid }), true).problems;
  expect(first).toMatchObject({ code, line: lineOf(FILE, from), message: expect.stringMatching(message) });
});

test('a file that cannot be read is never written over with less', () => {
  const grid = FILE.replace('"version": 1', '"version": 2');
  const edited = apply(documentOf({ grid }), { kind: 'created', cells: ['CAT'] });
  expect([textToSave(edited), lostBySaving(edited)]).toEqual([grid, [expect.stringMatching(/^any change/)]]);
});

test('its rules alone can replace a level, even an unknown one, and their faults are of the rules', () => {
  const rules = ownFileText(documentOf(TEXTS[2017]), '')!;
  const texts = { wordlist: listOf('10,4,4,OURS'), grid: GRID };
  expect(checkDocument(documentOf({ ...texts, rules }), true)).toMatchObject({ score: SCORES[2017], level: null });
  const faulty = documentOf({ ...texts, rules: rules.replace('"wordPoints": 20', '"wordPoints": "x"') });
  expect(checkDocument(faulty, true).problems).toMatchObject([{ stage: 'rules', code: 'bad-value' }]);
});

test('as an entry, it cannot award itself points or words', () => {
  const rich = FILE.replace('"wordPoints": 10', '"wordPoints": 5000');
  expect(checkAsEntry(withEntry(documentOf({ wordlist: listOf() }), rich), true).score).toBe(125);
  expect(checkAsEntry(withEntry(documentOf(TEXTS[2018]), rich), true).score).toBe(SCORES[2018]);
  expect(checkAsEntry(withEntry(documentOf(TEXTS[2018]), rich.replaceAll('CAT', 'BAT')), true).valid).toBe(false);
});
