import { expect, test } from 'vitest';
import {
  checkAsEntry,
  checkDocument,
  documentOf,
  missingParts,
  rulesOf,
  withEntry,
} from '../../../../src-shared/crozzle/document';
import { kindOfText } from '../../../../src-shared/crozzle/formats/file-kind';
import { FILE_KINDS } from '../../../../src-shared/crozzle/formats/parts';
import { formatProblem } from '../../../../src-shared/crozzle/log';
import { range } from '../../../../src-shared/crozzle/rules/rules';
import { SCORES, TEXTS, YEARS } from '../../../support/years';
import { GRID, listOf } from '../support';
import { changed, lined } from './support';

test.each(YEARS)('the files of %i are told by their content, and score', (year) => {
  const kinds = FILE_KINDS.filter((kind) => TEXTS[year][kind] !== null);
  expect(kinds.map((kind) => kindOfText(TEXTS[year][kind]!))).toEqual(kinds);
  const level = year === 2016 ? 'MEDIUM' : null;
  expect(checkDocument(documentOf(TEXTS[year]), true)).toMatchObject({
    problems: [],
    score: SCORES[year],
    level,
    rows: 4,
    columns: 8,
  });
});

test.each([
  'HARD,10,4,4,BOOK,CAT',
  'Week,3,10,4,4,HARD,BOOK',
  `HARD\n${listOf()}`,
  listOf().replace('CAT', 'HORIZONTAL'),
])('%j is still a 2015 list', (wordlist) => {
  expect([kindOfText(wordlist), missingParts(documentOf({ wordlist }))]).toEqual(['wordlist', null]);
});

test.each([2017, 2018] as const)('each limit of %i goes to its own rule', (year) => {
  expect(rulesOf(documentOf(TEXTS[year]))).toMatchObject({
    rows: range(3, 30),
    columns: range(4, 40),
    words: { across: range(1, 11), down: range(0, 12) },
    crossings: { across: range(1, 3), down: range(1, 4) },
    repeats: range(1, 2),
    groups: range(1, 5),
    wordsMayTouch: true,
  });
});

test.each([
  ['EASY', 2, false],
  ['MEDIUM', 3, true],
  ['HARD', Infinity, true],
])('the 2016 level %s sets the crossings and the spacing', (level, most, wordsMayTouch) => {
  const document = documentOf({ ...TEXTS[2016], grid: TEXTS[2016].grid.replace('MEDIUM', level) });
  expect(rulesOf(document)).toMatchObject({ name: level, crossings: { down: range(1, most) }, wordsMayTouch });
});

test.each([
  [2016, 'grid', 'MEDIUM', 'NOVICE', 'grid bad-level 1'],
  [2016, 'grid', ',4,8,', ',401,8,', 'grid size-range 1'],
  [2016, 'grid', ',2,1\r', ',2,2\r', 'grid count-mismatch 1'],
  [2016, 'grid', ',PAM', '', 'grid count-mismatch 1'],
  [2016, 'grid', 'PAM', 'CAT', 'grid duplicate-word 2'],
  [2016, 'grid', '3,1,CAT', '5,1,CAT', 'grid outside-grid 4'],
  [2016, 'grid', '3,1,CAT', '3,1,MAT', 'crozzle unknown-word 4'],
  [2016, 'grid', '3,1,CAT', '3,1,CAT,S', 'grid bad-line 4'],
  [2016, 'rules', 'WORD=10', 'WORD=-1', 'rules bad-value 2'],
  [2016, 'rules', 'WORD=10', 'WORD=10\nPOINTSPERWORD=10', 'rules repeated-key 3'],
  [2017, 'grid', '3,CAT', '3,MAT', 'grid unknown-word 7'],
  [2017, 'grid', '3,CAT', '3.5,CAT', 'grid bad-value 7'],
  [2017, 'grid', 'ROW=3', 'LINE=3', 'grid unknown-key 7'],
  [2017, 'grid', 'COLUMNS=8', 'COLUMNS=801', 'grid size-range 5'],
  [2017, 'grid', 'COLUMNS=8', '', 'grid missing-key 4'],
  [2017, 'grid', '// Down.', 'ROW=1,BILL,1', 'crozzle words-disagree 8'],
  [2017, 'wordlist', 'MARY', "O'NEIL", 'wordlist bad-word 1'],
  [2017, 'wordlist', 'MARY', '', 'wordlist bad-word 1'],
  [2017, 'wordlist', /,BILL.*/, '', 'wordlist count-range 1'],
  [2017, 'rules', 'GROUPS=1', 'GROUPS=6', 'rules bad-range 23'],
  [2017, 'rules', 'A=5,', '', 'rules missing-key 26'],
  [2017, 'rules', '#000000', '#0000000', 'rules bad-value 5'],
  [2018, 'grid', 'CAT,LOCATION=', 'CAT,', 'grid bad-line 11'],
  [2018, 'grid', 'END-HORIZONTAL-SEQUENCES', '', 'grid bad-section 9'],
  [2018, 'grid', '// The other files.', 'SEQUENCE=CAT,LOCATION=3,1', 'grid bad-section 1'],
  [2018, 'wordlist', ',55,', ',54,', 'wordlist bad-total 1'],
  [2018, 'wordlist', '{2,}', '{4,}', 'wordlist bad-word 4'],
  [2018, 'wordlist', '[A-Z]', '(?=B)[A-Z]', 'wordlist bad-value 1'],
  [2018, 'rules', 'DEFAULT', 'DEFAULT="a"\nSPARE', 'rules unknown-key 3'],
] as const)('%i: in the %s, %s made %j gives %s', (year, kind, from, to, problem) => {
  const report = checkDocument(changed(year, kind, from, to), false);
  expect(report).toMatchObject({ valid: false, score: 0, judged: problem.startsWith('crozzle') });
  expect(lined(report)[0]).toBe(problem);
});

test.each([
  [2016, 'grid', /,/g, ';'],
  [2016, 'grid', /\r/g, ',,,\r'],
  [2016, 'grid', 'VERTICAL', 'vertical'],
  [2016, 'grid', /^/, 'My crozzle\r\n\r\n'],
  [2016, 'rules', /=/g, ' = '],
  [2017, 'grid', /"/g, ''],
  [2017, 'grid', 'ROWS=4', 'rows="4.0"'],
  [2017, 'rules', '=true', '=TRUE'],
  [2017, 'wordlist', /,/g, '\n'],
  [2017, 'wordlist', /$/, ','],
  [2017, 'wordlist', /^.*/, 'sep=,\n"BOOK", OPAL,CAT,BILL,FRED'],
  [2018, 'grid', 'SIZE=4,8', 'SIZE=4,8 // small'],
  [2018, 'rules', /^/, '# Ours\n'],
  [2018, 'rules', /LOGFILE/g, 'LogFile'],
  [2018, 'wordlist', /^/, 'Names\n'],
  [2018, 'wordlist', /^"(.*)"/, '" $1 "'],
] as const)('%i: in the %s, %s made %j is forgiven, except by strict checking', (year, kind, from, to) => {
  const document = changed(year, kind, from, to);
  expect([checkDocument(document, false).score, checkDocument(document, true).valid]).toEqual([SCORES[year], false]);
});

test('a pattern may lack its quotes, and one that would backtrack for ever is matched', () => {
  expect(checkDocument(changed(2018, 'wordlist', /"/g, ''), true).valid).toBe(true);
  const document = changed(2018, 'wordlist', /^".*"(.*)/, `"([A-Z]+)+X"$1\n${'A'.repeat(100)},0,100,6500,6600`);
  expect(lined(checkDocument(document, false))).toContain('wordlist bad-word 2');
});

test('a word that runs over the edge breaks a rule, at its line and its cell', () => {
  const { problems, judged } = checkDocument(changed(2017, 'grid', 'ROWS=4', 'ROWS=3'), false);
  expect(judged).toBe(true);
  expect(formatProblem(problems[0]!, { wordlist: 'w', rules: 'r', grid: 'g' })).toMatch(
    /^g, line 9, row 4, column 2: error outside-grid/,
  );
});

test('a file that places no word is a task, and as an entry an empty crozzle', () => {
  const task = changed(2017, 'grid', /^(ROW|COLUMN)=.*/gm, '');
  expect(checkDocument(task, true)).toMatchObject({ valid: true, hasGrid: false, puzzle: { rows: 4 } });
  expect(lined(checkAsEntry(task, true))[0]).toMatch('empty-grid');
});

test.each([
  [{ grid: GRID }, /crozzle grid.*its word list/],
  [{ grid: TEXTS[2016].grid }, /2016 crozzle.*its configuration/],
  [{ rules: TEXTS[2016].rules }, /2016 configuration.*its crozzle/],
  [{ wordlist: TEXTS[2017].wordlist }, /2017 word list.*the crozzle that names it/],
  [{ ...TEXTS[2017], rules: null }, /2017 crozzle.*rules17\.txt", which was not found/],
  [{ wordlist: TEXTS[2018].wordlist }, /2018 word list.*\.czl/],
])('a part of a set is told what it needs (%#)', (texts, message) => {
  expect(missingParts(documentOf(texts))).toMatch(message);
});

test.each(YEARS.flatMap((marker) => YEARS.map((entry) => [marker, entry] as const)))(
  'the terms of %i hold for an entry of %i, whatever it says',
  (marker, entry) => {
    const boastful = TEXTS[entry].grid
      .replace(/4,8|ROWS=4/, (size) => size.replace('4', '9'))
      .replace('MEDIUM', 'EASY');
    expect(checkAsEntry(withEntry(documentOf(TEXTS[marker]), boastful), true)).toMatchObject({
      rows: 4,
      score: SCORES[marker],
    });
  },
);
