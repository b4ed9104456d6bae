import fc from 'fast-check';
import { expect, test } from 'vitest';
import { layOut } from '../../../src-shared/crozzle/judging/layout';
import { layOutPages, layOutPicture } from '../../../src-shared/crozzle/sheet/lay-out';
import type { Label, Sheet, SheetKind } from '../../../src-shared/crozzle/sheet/sheet';

const CELLS = ['       ', '  BOOK ', '   P   ', '  CAT  ', '   L   ', '       '];
const MARGINS = (2 * 14 * 72) / 25.4;

const pagesOf = (kind: SheetKind, cells: string[]) => layOutPages({ title: 'Names', kind, cells });
const textsOf = ({ pages }: Pick<Sheet, 'pages'>, ...roles: Label['role'][]) =>
  pages.flatMap(({ labels }) => labels.filter(({ role }) => roles.includes(role)).map(({ text }) => text));

/** Words of one length, across on every other row. */
function gridOf(rows: number, columns: number, length: number) {
  const row = `${'W'.repeat(length)} `.repeat(columns).slice(0, columns);
  return Array.from({ length: rows }, (_, index) => (index % 2 === 0 ? row : ''));
}

function outside({ width, height, cell, pages }: Sheet) {
  const boxes = pages.flatMap(({ squares, labels }) => [
    ...squares.map(({ x, y }) => ({ x, y, right: x + cell, bottom: y + cell })),
    ...labels
      .filter(({ role }) => role === 'word')
      .map(({ x, y, size, text }) => ({ x, y: y - size, right: x + 0.602 * size * text.length, bottom: y })),
  ]);
  return boxes.filter(({ x, y, right, bottom }) => Math.min(x, y, width - right, height - bottom) < -1e-6);
}

test('the solution has the letters and no list', () => {
  const sheet = pagesOf('solution', CELLS);
  expect(textsOf(sheet, 'letter', 'word', 'heading').join('')).toBe('BOOKPCATL');
  expect(sheet).toMatchObject({ landscape: false, pages: { length: 1 } });
});

test('a fill-in puzzle has empty cells, and the words by length', () => {
  const sheet = pagesOf('fill-in', CELLS);
  expect(sheet.pages[0]!.squares).toHaveLength(9);
  expect(textsOf(sheet, 'letter', 'word', 'heading')).toEqual(['3 letters', 'CAT', '4 letters', 'BOOK', 'OPAL']);
});

test('a fill-in puzzle shows a letter where two words could swap, and says so', () => {
  const sheet = pagesOf('fill-in', ['LAUGH', '    E', '    A', '    T', 'WHICH']);
  expect(textsOf(sheet, 'letter')).toHaveLength(1);
  expect(textsOf(sheet, 'note')).toEqual(['Fit every word into the grid, across or down. You are given 1 letter.']);
});

test('blank rows and columns around the words change nothing', () => {
  expect(pagesOf('solution', CELLS)).toEqual(pagesOf('solution', ['BOOK', ' P', 'CAT', ' L']));
});

test('only a grid that would be cramped turns the page', () => {
  const turns = (rows: number, columns: number) => pagesOf('solution', gridOf(rows, columns, 4)).landscape;
  expect([turns(9, 19), turns(9, 39), turns(39, 9), turns(39, 39)]).toEqual([false, true, false, false]);
});

test('the grid shrinks to keep the words on its page', () => {
  const cells = gridOf(19, 14, 4);
  expect(pagesOf('fill-in', cells).pages).toHaveLength(1);
  expect(pagesOf('fill-in', cells).cell).toBeLessThan(pagesOf('solution', cells).cell);
});

test('the largest grid fits a page, and its words go on to further pages, each with a heading', () => {
  const sheet = pagesOf('fill-in', gridOf(400, 400, 79));
  expect(outside(sheet)).toEqual([]);
  expect(textsOf(sheet, 'word')).toHaveLength(1000);
  expect(textsOf(sheet, 'heading')).toEqual(sheet.pages.map(() => '79 letters'));
  expect(sheet.pages.length).toBeGreaterThan(1);
});

test('every letter and word is there once, inside both A4 and Letter', () => {
  const side = fc.integer({ min: 2, max: 70 });
  fc.assert(
    fc.property(side, side, side, (rows, columns, length) => {
      const content = { title: 'Names', kind: 'fill-in', cells: gridOf(rows, columns, length) } as const;
      const { letters, runs } = layOut(content.cells);
      const [paper, picture] = [layOutPages(content), layOutPicture(content)];
      for (const sheet of [paper, picture]) {
        expect(outside(sheet)).toEqual([]);
        expect(sheet.pages[0]!.squares).toHaveLength(letters.length);
        expect(textsOf(sheet, 'word').toSorted()).toEqual(runs.map(({ word }) => word.text).toSorted());
      }
      expect(picture.pages).toHaveLength(1);
      expect(Math.min(paper.width, paper.height) + MARGINS).toBeLessThan(595);
      expect(Math.max(paper.width, paper.height) + MARGINS).toBeLessThan(792);
    }),
    { seed: 2015, numRuns: 60 },
  );
});
