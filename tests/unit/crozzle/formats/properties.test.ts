import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  apply,
  cellsOf,
  checkDocument,
  documentOf,
  listOf,
  lostBySaving,
  missingParts,
  ownFileText,
  rulesOf,
  textToSave,
  titleOf,
} from '../../../../src-shared/crozzle/document';
import { DOCUMENT } from '../../../../src-shared/crozzle/document-schema';
import { FILE_KINDS, type Texts } from '../../../../src-shared/crozzle/formats/parts';
import { respell } from '../../../../src-shared/crozzle/formats/common/spelling';
import { LEVELS } from '../../../../src-shared/crozzle/rules/levels';
import { TEXTS, YEARS } from '../../../support/years';

const OWN = ownFileText(documentOf(TEXTS[2018]), 'Title')!;
const SETS: Texts[] = [
  ...Object.values(TEXTS),
  { wordlist: null, rules: null, grid: OWN },
  { ...TEXTS[2016], rules: OWN },
];

const noise = fc.oneof(
  fc.string({ unit: 'binary', maxLength: 8 }),
  fc.string({ unit: fc.constantFrom(...Array.from('",=\n\r/-:{}[]09 A\u001b')), maxLength: 4 }),
  fc.constantFrom('99999999999999999999', '1E+99', 'END-', 'null'),
);
const splices = fc.array(fc.tuple(fc.constantFrom(...FILE_KINDS), fc.nat(), fc.nat(12), noise), { maxLength: 4 });
const rows = (unit: string) =>
  fc.array(fc.string({ unit: fc.constantFrom(...Array.from(unit)), maxLength: 8 }), { maxLength: 4 });

test('files with any damage give a report that is safe to print, and can be edited and saved', () => {
  const property = fc.property(fc.constantFrom(...SETS), splices, rows('AB '), (set, damage, cells) => {
    const texts = { ...set };
    for (const [kind, at, length, text] of damage) {
      const old = texts[kind] ?? '';
      const start = at % (old.length + 1);
      texts[kind] = old.slice(0, start) + text + old.slice(start + length);
    }
    const document = documentOf(texts);
    const report = checkDocument(document, false);
    const edited = apply(document, { kind: 'created', cells });
    const said = [...report.problems.map(({ message }) => message), missingParts(document), ...lostBySaving(edited)];
    expect(said.join(' ')).not.toMatch(/[\p{Cc}\p{Cf}]|undefined is|NaN/u);
    // Nothing goes unjudged without a word of why.
    expect(report.judged || !report.valid || !report.hasGrid || missingParts(document) !== null).toBe(true);
    expect(textToSave(edited)).toBeTypeOf('string');
  });
  fc.assert(property, { seed: 1, numRuns: 1500 });
});

test.each(YEARS)('%i: what is written reads back the same, and keeps its comments', (year) => {
  const comments = (text: string) => text.match(/^\/\/.*/gm);
  const property = fc.property(fc.array(rows('AB '), { minLength: 1, maxLength: 3 }), (grids) => {
    let texts: Texts = TEXTS[year];
    for (const cells of grids) {
      const edited = apply(documentOf(texts), { kind: 'created', cells });
      texts = { ...texts, grid: textToSave(edited) };
      const [before, after] = [checkDocument(edited, true), checkDocument(documentOf(texts), true)];
      expect(after.placedWords).toEqual(before.placedWords);
      expect(cellsOf(documentOf(texts)).join('').replaceAll(' ', '') === cells.join('').replaceAll(' ', '')).toBe(
        lostBySaving(edited).length === 0,
      );
      expect(after.problems.filter(({ stage, code }) => stage !== 'crozzle' && code !== 'unknown-word')).toEqual([]);
      expect(comments(texts.grid!)).toEqual(comments(TEXTS[year].grid));
      expect(textToSave({ ...documentOf(texts), cells })).toBe(texts.grid);
    }
  });
  fc.assert(property, { seed: year, numRuns: 100 });
});

test('a .crozzle file, and a backup, hold all of a document', () => {
  const entry = fc.record(
    { text: fc.stringMatching(/^[a-zé][A-Z' -]{0,5}$/), clue: fc.string({ unit: 'binary' }), points: fc.nat(5000) },
    { requiredKeys: ['text'], noNullPrototype: true },
  );
  const entries = fc.uniqueArray(entry, { selector: ({ text }) => respell(text) });
  const anyRules = fc.constantFrom(...Object.values(LEVELS), rulesOf(documentOf(TEXTS[2018]))!);
  const property = fc.property(
    entries,
    anyRules,
    rows('AB '),
    fc.string({ unit: 'binary' }),
    (words, rules, cells, title) => {
      const unlocked = { ...documentOf({}), list: { entries: words, rows: 4, columns: 8 }, rules, cells };
      const { placedWords, cells: shown } = checkDocument(unlocked, true);
      const document = apply(unlocked, { kind: 'lock', words: placedWords });
      const text = ownFileText(document, title)!;
      const read = documentOf({ grid: text });
      expect([listOf(read), rulesOf(read), cellsOf(read), read.locks, titleOf(read)]).toEqual([
        document.list,
        rules,
        shown,
        placedWords,
        title,
      ]);
      expect(textToSave(read)).toBe(text);
      expect(DOCUMENT.parse(JSON.parse(JSON.stringify(document)))).toEqual(document);
    },
  );
  fc.assert(property, { seed: 3, numRuns: 200 });
});
