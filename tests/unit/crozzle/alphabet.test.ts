import { describe, expect, test } from 'vitest';
import { boardOf } from '../../../src-shared/crozzle/advice/board';
import { placesFor } from '../../../src-shared/crozzle/advice/places';
import { lettersTyped } from '../../../src-shared/crozzle/alphabet';
import {
  alphabetOfDocument,
  apply,
  cellsOf,
  checkDocument,
  crosswordOfDocument,
  documentOf,
  lostBySaving,
  textToSave,
  withEntry,
} from '../../../src-shared/crozzle/document';
import { lettersOfWord } from '../../../src-shared/crozzle/editing/cells';
import { copiedText, pastedLetters } from '../../../src-shared/crozzle/editing/region';
import { writeOwnFile } from '../../../src-shared/crozzle/formats/own/write';
import { answersOf } from '../../../src-shared/crozzle/letters';
import { LEVELS } from '../../../src-shared/crozzle/rules/levels';

const RULES = { ...LEVELS.EASY, wordsMayTouch: true };
const ALL = { first: { row: 0, column: 0 }, last: { row: 7, column: 7 } };

function fileOf(texts, cells, more = {}) {
  const entries = answersOf(texts).map(({ answer }, at) => ({ text: texts[at], answer }));
  return writeOwnFile({ title: 'T', entries, size: { rows: 8, columns: 8 }, rules: RULES, cells, locks: [], ...more });
}

const open = (grid) => documentOf({ grid });
const codesOf = (document) => checkDocument(document, false).problems.map(({ code }) => code);
const SPANISH = fileOf(['niño', 'año', 'ano'], ['  A', 'NIÑO', '  O']);
const RUSSIAN = fileOf(['кот', 'мост', 'мак'], [' К', 'МОСТ', ' Т']);

describe('a .crozzle file in another alphabet', () => {
  test('has an answer only where A to Z would differ', () => {
    expect(JSON.parse(SPANISH).words).toEqual([
      { text: 'niño', answer: 'NIÑO' },
      { text: 'año', answer: 'AÑO' },
      { text: 'ano' },
    ]);
  });

  test('keeps Ñ and N apart, and gives letter points to A to Z alone', () => {
    const report = checkDocument(open(SPANISH), true);
    expect(report).toMatchObject({ valid: true, problems: [], listedWords: ['NIÑO', 'AÑO', 'ANO'] });
    expect(report.placedWords.map(({ text }) => text)).toEqual(['AÑO', 'NIÑO']);
    expect(report.breakdown).toEqual([{ label: '5 letters at 1', points: 5 }]);
    const plain = apply(open(SPANISH), { kind: 'write', letters: [{ row: 1, column: 2, letter: 'N' }] });
    expect(checkDocument(plain, false).problems).toMatchObject([
      { code: 'unknown-word', message: expect.stringContaining('NINO') },
    ]);
  });

  test.for([
    ['digits', ['H2O', 'CO2'], ['  C', 'H2O', '  2']],
    ['Turkish', ['ılık', 'ilik'], ['   İ', '   L', '   İ', 'ILIK']],
    ['German', ['Fuß', 'süß'], ['  S', '  Ü', 'FUẞ']],
  ])('is judged with %s', ([, texts, cells]) => {
    expect(codesOf(open(fileOf(texts, cells)))).toEqual([]);
  });

  test('may have its grid in small letters, with accents apart', () => {
    const typed = SPANISH.replace('"NIÑO....', '"nin\u0303o....');
    expect(typed).not.toBe(SPANISH);
    expect(cellsOf(open(typed))[1].trim()).toBe('NIÑO');
    expect(codesOf(open(typed))).toEqual([]);
  });

  test('names a cell that is no letter, a letter past the edge, and an answer that cannot stand', () => {
    expect(checkDocument(open(RUSSIAN.replace('"МОСТ.', '"МОСТ?')), false)).toMatchObject({
      problems: [{ code: 'bad-character', row: 2, column: 5 }],
      placedWords: [{ text: 'КОТ' }, { text: 'МОСТ' }],
    });
    expect(codesOf(open(RUSSIAN.replace('"МОСТ....', '"МОСТ....Ж')))).toEqual(['outside-grid']);
    expect(checkDocument(open(RUSSIAN.replace('"МАК"', '"мак"')), false).problems).toMatchObject([
      { code: 'bad-word', message: 'The answer "мак" of "мак" must be capitals and digits, one to a cell.' },
    ]);
  });

  test('is suggested for, edited, locked, saved and opened again', () => {
    const notes = { sheet: { nameLine: false, wordBank: true }, setAside: [{ row: 2, text: '?', clue: 'x' }] };
    const document = open(fileOf(['кот', 'мост', 'ток'], ['МОСТ'], { notes }));
    const { puzzle, cells } = checkDocument(document, false);
    const { word } = placesFor(boardOf(puzzle, cells), 'ТОК')[0];
    expect(word).toEqual({ text: 'ТОК', row: 0, column: 3, direction: 'down' });
    const edited = apply(apply(document, { kind: 'write', letters: lettersOfWord(word) }), {
      kind: 'lock',
      words: [word],
    });
    expect(lostBySaving(edited)).toEqual([]);
    const again = open(textToSave(edited));
    expect(codesOf(again)).toEqual([]);
    expect(again.locks).toEqual([word]);
    expect(JSON.parse(textToSave(edited))).toMatchObject(notes);
    expect(crosswordOfDocument(again).words.map(({ text, number }) => `${number} ${text}`)).toEqual([
      '1 мост',
      '2 ток',
    ]);
  });

  test('goes through the clipboard as it is', () => {
    const alphabet = alphabetOfDocument(open(SPANISH));
    const text = copiedText(['NIÑO'], { first: ALL.first, last: { row: 0, column: 3 } }, alphabet);
    expect(text).toBe('N\tI\tÑ\tO\n');
    const paste = (into) => pastedLetters(text, ALL.first, 'across', [], ALL, into).letters.map(({ letter }) => letter);
    expect(paste(alphabet).join('')).toBe('NIÑO');
    expect(paste(null).join('')).toBe('NINO');
  });

  test("cannot be saved in a contest's file without a word about it", () => {
    const entry = withEntry(open(RUSSIAN), 'ABC');
    expect(lostBySaving(entry)).toEqual([]);
    const typed = apply(entry, { kind: 'write', letters: [{ row: 0, column: 0, letter: 'Ж' }] });
    expect(lostBySaving(typed)).toEqual(['letters other than A to Z']);
  });
});

test('a contest keeps its rule of A to Z', () => {
  const file = fileOf(['nino', 'ano'], ['  A', 'NIÑO', '  O Ж']);
  expect(codesOf(open(file))).toEqual(['word-respelled', 'bad-character']);
  expect(['ñ', 'ß', 'ж', '7'].map((key) => lettersTyped(key, null))).toEqual(['N', 'SS', null, null]);
  expect(['ñ', 'ß', 'ж', '7', 'i'].map((key) => lettersTyped(key, 'İI'))).toEqual(['Ñ', 'ẞ', 'Ж', '7', 'İ']);
});
