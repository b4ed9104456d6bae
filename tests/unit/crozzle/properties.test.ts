import fc from 'fast-check';
import { expect, test } from 'vitest';
import { judge } from '../../../src-shared/crozzle/judging/judge';
import { LEVELS } from '../../../src-shared/crozzle/rules/levels';
import { kindOfText } from '../../../src-shared/crozzle/formats/file-kind';
import { readGrid, writeGrid } from '../../../src-shared/crozzle/formats/2015/grid';
import { readWordList } from '../../../src-shared/crozzle/formats/2015/word-list';
import { LEVEL_NAMES } from '../../../src-shared/crozzle/rules/levels';
import { checkTexts, listOf, messages } from './support';

const SEEDED = { seed: 2015, numRuns: 300 };

const piece = fc.oneof(
  fc.constantFrom(',', ';', '\t', '"', '\r', '\n', ' ', '10', '4', 'HARD', 'CAT', 'sep=', '\uFFFD', '\uD800', '\u0301'),
  fc.string({ unit: 'binary', maxLength: 2 }),
);
const anyText = fc.string({ unit: piece, maxLength: 40, size: 'max' });

const SIZE = { rows: 5, columns: 5 };
const anyRow = fc.string({ unit: fc.constantFrom('A', 'B', 'Z', ' ', ' '), minLength: 5, maxLength: 5 });
const anyCells = fc.array(anyRow, { minLength: 5, maxLength: 5 });

test('any two texts give a report whose messages are safe to print', () => {
  fc.assert(
    fc.property(fc.oneof(anyText, fc.constant(listOf())), anyText, fc.boolean(), (list, grid, strict) => {
      const report = checkTexts(list, grid, strict);
      expect(report.valid || report.score === 0).toBe(true);
      expect(report.problems.filter(({ message }) => /[\p{Cc}\p{Cf}\p{Cs}]/u.test(message))).toEqual([]);
      expect(['wordlist', 'grid', 'unknown']).toContain(kindOfText(grid));
    }),
    SEEDED,
  );
});

test('a grid that was written reads back the same', () => {
  fc.assert(
    fc.property(anyCells, (cells) => {
      expect(readGrid(writeGrid(cells, SIZE))).toMatchObject({ cells, problems: [] });
    }),
    SEEDED,
  );
});

test('a list reads the same however its cells are quoted and separated', () => {
  const anyWords = fc.uniqueArray(fc.stringMatching(/^[A-Z]{1,8}$/), { minLength: 10, maxLength: 20 });
  const anyStyle = fc.tuple(fc.constantFrom('', '"'), fc.constantFrom(',', ' ; ', '\t', '\r\n', '\r', ',,\n\n'));
  fc.assert(
    fc.property(anyWords, fc.array(anyStyle, { minLength: 24, maxLength: 24 }), (words, styles) => {
      const cells = [words.length, 4, 5, 'EASY', ...words];
      const text = styles.slice(0, cells.length).map(([quote, end], index) => quote + cells[index] + quote + end);
      const list = readWordList(text.join(''));
      expect(messages(list)).toBe('');
      expect(list).toMatchObject({ rows: 4, columns: 5, level: 'EASY', words });
    }),
    SEEDED,
  );
});

test('the rules treat across and down alike', () => {
  fc.assert(
    fc.property(anyCells, fc.constantFrom(...LEVEL_NAMES), (cells, level) => {
      const outcome = (rows: string[]) => {
        const { points, problems } = judge({ ...SIZE, rules: LEVELS[level], words: ['AB', 'BA', 'ZA', 'ABZ'] }, rows);
        return { points, codes: problems.map(({ code }) => code).sort() };
      };
      expect(outcome(cells.map((_, column) => cells.map((row) => row[column]).join('')))).toEqual(outcome(cells));
    }),
    SEEDED,
  );
});
