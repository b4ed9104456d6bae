import { expect, test } from 'vitest';
import {
  apply,
  checkDocument,
  documentOf,
  listOf,
  lostBySaving,
  rulesOf,
  textToSave,
  type CrozzleDocument,
} from '../../../../src-shared/crozzle/document';
import { lettersOfWord } from '../../../../src-shared/crozzle/editing/cells';
import { LEVELS } from '../../../../src-shared/crozzle/rules/levels';
import { TEXTS, YEARS } from '../../../support/years';
import { GRID, listOf as listText } from '../support';
import { changed } from './support';

const BOOK = { text: 'BOOK', row: 0, column: 0, direction: 'across' } as const;
const withPam = (document: CrozzleDocument) =>
  apply(document, { kind: 'write', letters: lettersOfWord({ ...BOOK, text: 'PAM', row: 2 }) });
const resized = (document: CrozzleDocument, rows: number) =>
  apply(document, { kind: 'words', list: { ...listOf(document)!, rows } });

test.each([
  [2016, 'HORIZONTAL,3,1,CAT', 'HORIZONTAL,3,1,PAM'],
  [2017, 'ROW=3,CAT,1', 'ROW=3,PAM,1'],
  [2018, 'SEQUENCE=CAT', 'SEQUENCE=PAM'],
] as const)('%i: a new word changes one line, whatever the line ends', (year, from, to) => {
  const { grid } = TEXTS[year];
  for (const text of [grid, grid.replaceAll('\r', ''), grid.trimEnd(), grid.replace('\r\n', '\n')]) {
    const document = withPam(documentOf({ ...TEXTS[year], grid: text }));
    expect([textToSave(document), lostBySaving(document)]).toEqual([text.replace(from, to), []]);
  }
});

test.each([
  [2016, ',4,8,', ',6,8,'],
  [2017, 'ROWS=4', 'ROWS=6'],
  [2018, 'SIZE=4', 'SIZE=6'],
] as const)('%i holds a new size', (year, from, to) => {
  const document = resized(documentOf(TEXTS[year]), 6);
  expect([textToSave(document), lostBySaving(document)]).toEqual([TEXTS[year].grid.replace(from, to), []]);
});

test('a 2016 crozzle holds new words and keeps its counts true, but not a size beyond its bounds', () => {
  const opened = documentOf(TEXTS[2016]);
  const list = listOf(opened)!;
  const longer = apply(opened, { kind: 'words', list: { ...list, entries: [...list.entries, { text: 'Zoë' }] } });
  const saved = textToSave(apply(longer, { kind: 'created', cells: ['BOOK', ' P', ' A', ' L'] }));
  expect(saved).toMatch(/^MEDIUM,11,4,8,1,1\r\nBOOK,.*,PAM,ZOE\r\nHORIZONTAL,1,1,BOOK\r\nVERTICAL,1,2,OPAL\r\n$/);
  expect(lostBySaving(resized(opened, 3))).toEqual(['the size']);
});

test.each([2015, ...YEARS] as const)('%i cannot hold locks, rules or clues', (year) => {
  const opened = documentOf(year === 2015 ? { wordlist: listText(), grid: GRID } : TEXTS[year]);
  const list = listOf(opened)!;
  const entries = list.entries.map((entry) => ({ ...entry, clue: 'Guess' }));
  expect(lostBySaving(opened)).toEqual([]);
  expect(lostBySaving(apply(opened, { kind: 'lock', words: [BOOK] }))).toEqual(['the locks']);
  expect(lostBySaving(apply(opened, { kind: 'rules', rules: LEVELS.EXTREME }))).toEqual(['the rules']);
  expect(lostBySaving(apply(opened, { kind: 'words', list: { ...list, entries } }))).toEqual(['the clues']);
});

test('a list in a file of its own is not saved with the crozzle', () => {
  const opened = documentOf(TEXTS[2017]);
  const list = listOf(opened)!;
  expect(lostBySaving(apply(opened, { kind: 'words', list: { ...list, entries: list.entries.slice(1) } }))).toEqual([
    'the words',
  ]);
});

test('going back to what the files say is no edit', () => {
  const opened = documentOf(TEXTS[2018]);
  const edited = apply(resized(opened, 9), { kind: 'rules', rules: LEVELS.EASY });
  expect(checkDocument(edited, true)).toMatchObject({ rows: 9, level: 'EASY', score: 9 });
  const back = apply(resized(edited, 4), { kind: 'rules', rules: structuredClone(rulesOf(opened)!) });
  expect(back).toMatchObject({ list: null, rules: null });
  expect(apply(opened, { kind: 'words', list: structuredClone(listOf(opened)!) })).toBe(opened);
});

test.each([
  ['// Down.', 'ROW=x,JILL,1', 'the faulty line 8'],
  ['// Down.', 'ROW=1,BILL,1', 'the faulty line 8'],
  ['// Down.', '// Caf\ufffd', 'the characters that are not Unicode'],
])('a file with %j made %j is saved as it is, until an edit loses %s', (from, to, lost) => {
  const opened = changed(2017, 'grid', from, to);
  expect([textToSave(opened), lostBySaving(opened)]).toEqual([opened.texts.grid, []]);
  expect(lostBySaving(withPam(opened))).toEqual([lost]);
});

test.each(YEARS)('%i cannot hold a stray letter', (year) => {
  const document = apply(documentOf(TEXTS[year]), { kind: 'write', letters: [{ row: 3, column: 7, letter: 'X' }] });
  expect(lostBySaving(document)).toEqual(['1 letter that is part of no word']);
});
