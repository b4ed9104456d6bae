import { describe, expect, test } from 'vitest';
import { layOutPages, layOutPicture } from '../../../../src-shared/crozzle/sheet/lay-out';
import { inAlphabeticalOrder } from '../../../../src-shared/crozzle/sheet/wording';
import { wrap } from '../../../../src-shared/crozzle/sheet/wrap';
import { entriesOf, labelsOf, measure, textsOf, worksheetOf } from '../../../support/sheets';

const pagesOf = (...sheet: Parameters<typeof worksheetOf>) => layOutPages(worksheetOf(...sheet), measure);
const FILL_IN = { kind: 'fill-in', only: 'puzzle' } as const;
const SOLUTION = { only: 'key' } as const;

/** Words of one length, across on every other row. */
function gridOf(rows: number, columns: number, length: number) {
  const row = `${'W'.repeat(length)} `.repeat(columns).slice(0, columns);
  return Array.from({ length: rows }, (_, index) => (index % 2 === 0 ? row : ''));
}

describe('a crozzle', () => {
  const CELLS = ['       ', '  BOOK ', '   P   ', '  CAT  ', '   L   ', '       '];

  test('the solution has the letters and no list', () => {
    const sheet = pagesOf(CELLS, [], SOLUTION);
    expect(textsOf(sheet).join('')).toBe('BOOKPCATLNamesSolution');
    expect(sheet).toMatchObject({ landscape: false, pages: { length: 1 } });
  });

  test('a fill-in puzzle has empty cells, and the words by length', () => {
    const sheet = pagesOf(CELLS, [], FILL_IN);
    expect(sheet.pages[0].grid.squares).toHaveLength(9);
    expect(textsOf(sheet, 'letter', 'word', 'heading')).toEqual(['3 letters', 'CAT', '4 letters', 'BOOK', 'OPAL']);
  });

  test('a fill-in puzzle shows a letter where two words could swap, and says so', () => {
    const sheet = pagesOf(['LAUGH', '    E', '    A', '    T', 'WHICH'], [], FILL_IN);
    expect(textsOf(sheet, 'letter')).toHaveLength(1);
    expect(textsOf(sheet, 'note')).toEqual(['Fit every word into the grid, across or down. You are given 1 letter.']);
  });

  test('a word that a contest has respelled is listed as the grid has it', () => {
    const sheet = pagesOf(['STRASSE'], [{ text: 'Straße', answer: 'STRASSE', clue: null }], FILL_IN);
    expect(textsOf(sheet, 'word')).toEqual(['STRASSE']);
  });

  test('only a grid that would be cramped turns the page', () => {
    const turns = (rows: number, columns: number) => pagesOf(gridOf(rows, columns, 4), [], SOLUTION).landscape;
    expect([turns(9, 19), turns(9, 39), turns(39, 9), turns(39, 39)]).toEqual([false, true, false, false]);
  });

  test('the grid shrinks to keep the words on its page', () => {
    const [puzzle, solution] = [FILL_IN, SOLUTION].map((only) => pagesOf(gridOf(19, 14, 4), [], only).pages);
    expect(puzzle).toHaveLength(1);
    expect(puzzle[0].grid.cell).toBeLessThan(solution[0].grid.cell);
  });

  test('the largest grid is whole on one page, and a puzzle then follows in parts to write in', () => {
    const cells = gridOf(400, 400, 79);
    expect(pagesOf(cells, [], SOLUTION).pages).toMatchObject([{ grid: { squares: { length: 79_000 } } }]);
    const sheet = pagesOf(cells, [], FILL_IN);
    const [map, ...parts] = sheet.pages.flatMap(({ grid }) => grid ?? []);
    expect(map.squares).toHaveLength(79_000);
    expect(parts.flatMap(({ squares }) => squares)).toHaveLength(79_000);
    expect(Math.min(...parts.map(({ cell }) => cell))).toBeGreaterThanOrEqual(17);
    expect(textsOf(sheet, 'part-number')).toHaveLength(parts.length);
    const lists = sheet.pages.filter(({ grid }) => !grid);
    expect(textsOf(sheet, 'heading')).toEqual(lists.map(() => '79 letters'));
  });
});

describe('a worksheet', () => {
  const CELLS = ['SEALION', 'T  O', 'A  R', 'R  I', '   S'];
  const CLUES = { 'sea lion': 'It barks on the rocks', star: 'It twinkles', Loris: 'A slow climber' };

  test('has its clues on one page and its key on the next', () => {
    const { pages } = pagesOf(CELLS, entriesOf(CLUES), { nameLine: true, wordBank: true });
    expect(
      pages.map((page) =>
        textsOf({ pages: [page] })
          .join('|')
          .replaceAll('\u00A0', ' '),
      ),
    ).toEqual([
      '1|2|Name|Date|Names|Read the clues, and write each answer in the grid.|Across|1|It barks on the rocks (3,4)|' +
        'Down|1|It twinkles (4)|2|A slow climber (5)|Word bank|Loris|sea lion|star',
      '1|S|E|A|2|L|I|O|N|T|O|A|R|R|I|S|Names|Answer key|Across|1|sea lion|Down|1|star|2|Loris',
    ]);
    const [across, down] = labelsOf({ pages }, 'heading');
    expect(down.y).toBe(across.y);
  });

  test('of a few words has cells of 17 mm or more, for a young child', () => {
    const { pages } = pagesOf(CELLS, entriesOf(CLUES), { nameLine: true, wordBank: true });
    expect(pages[0].grid.cell).toBeGreaterThanOrEqual(48);
  });

  test('as a picture does not give the key away', () => {
    const picture = layOutPicture(worksheetOf(CELLS, entriesOf(CLUES)), measure);
    expect(textsOf(picture, 'letter')).toEqual([]);
    expect(textsOf(picture, 'clue-number')).toEqual(['1', '1', '2']);
  });

  test('lists the words that have no clue, and gives a letter only where they could swap', () => {
    const cells = ['LAUGH', '    E', '    A', '    T', 'WHICH'];
    const sheetOf = (clues) =>
      pagesOf(cells, entriesOf({ laugh: null, which: null, heath: null, ...clues }), { only: 'puzzle' });
    const open = sheetOf({ heath: 'Open land' });
    expect(textsOf(open, 'word')).toEqual(['laugh', 'which']);
    expect(textsOf(open, 'letter')).toHaveLength(1);
    const settled = sheetOf({ heath: 'Open land', laugh: 'Ha ha' });
    expect(textsOf(settled, 'word', 'letter')).toEqual(['which']);
    expect(textsOf(settled, 'clue')).toContain('A word from the list\u00A0(5)');
    expect(sheetOf({})).toEqual(pagesOf(cells, entriesOf({ laugh: null, which: null, heath: null }), FILL_IN));
  });

  test("adds nothing in English to the teacher's own instruction", () => {
    const sheet = pagesOf(['LAUGH', '    E', '    A', '    T', 'WHICH'], [], { ...FILL_IN, instruction: 'Completa.' });
    expect(textsOf(sheet, 'note')).toEqual(['Completa.']);
  });

  test('of 25 words with clues of two lines fits one page', () => {
    const texts = Array.from({ length: 25 }, (_, at) => `word${String(at).padStart(4, '0')}`);
    const entries = entriesOf(
      Object.fromEntries(texts.map((text) => [text, 'The part of a plant that takes in water from the soil below it'])),
    );
    const rows = Array.from({ length: 9 }, (_, row) => [
      entries
        .slice(3 * row, 3 * row + 3)
        .map(({ answer }) => answer)
        .join(' '),
      '',
    ]).flat();
    const { pages } = pagesOf(rows.slice(0, 17), entries, { nameLine: true, only: 'puzzle' });
    expect(pages).toHaveLength(1);
  });
});

test.each([
  [['anual', 'año', 'Árbol', 'azul']],
  [['еда', 'ёж', 'жук', 'Яблоко']],
  [['cam', 'cuma', 'çay', 'ılık', 'iki']],
  [['iceberg', 'ice cream', 'Iceland']],
])('%j is in the order of its alphabet', (texts) => {
  expect(inAlphabeticalOrder(entriesOf(Object.fromEntries(texts.toReversed().map((text) => [text, null]))))).toEqual(
    texts,
  );
});

test.each([
  ['a well-known fact', ['a well-', 'known', 'fact']],
  ['one\r\n\ttwo\u0000', ['one two']],
  ['森の大きな象。\u00A0(2)', ['森の大きな', '象。\u00A0(2)']],
  ['abcdefghijklmnop', ['abcdefgh', 'ijklmnop']],
  ['これは大きな動物。「象」です', ['これは大きな', '動物。「象」です']],
])('%j is wrapped where a reader expects', (text, lines) => {
  expect(wrap(text, 8, ({ length }) => length)).toEqual(lines);
});
