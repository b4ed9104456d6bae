import fc from 'fast-check';
import { expect, test } from 'vitest';
import { layOut } from '../../../../src-shared/crozzle/judging/layout';
import { layOutPages, layOutPicture } from '../../../../src-shared/crozzle/sheet/lay-out';
import { LABEL_STYLES, type Label, type Page, type Sheet } from '../../../../src-shared/crozzle/sheet/sheet';
import { PUZZLE_KINDS, type Worksheet } from '../../../../src-shared/crozzle/sheet/worksheet';
import { labelsOf, measure, textsOf, worksheetOf } from '../../../support/sheets';

const MARGINS = (2 * 14 * 72) / 25.4;
const SLACK = 1e-3;

const textOf = (letters: string, maxLength: number) =>
  fc
    .string({ unit: fc.constantFrom(...letters.split('')), minLength: 1, maxLength, size: 'max' })
    .map((text) => `x${text}`);
const PROSE = fc.oneof(
  { weight: 8, arbitrary: textOf('ailWоЖλ-,   ', 70) },
  textOf('ailW  ', 500),
  textOf('W', 120),
  textOf('動物の。「」', 200),
);
const LONG_PROSE = fc.oneof({ weight: 9, arbitrary: PROSE }, textOf('aW ', 6000));

/** A comb: one word down the side, and a word across on every other row. Some rows have more words after it. */
const WORKSHEETS = fc
  .record({
    rows: fc.array(fc.array(fc.integer({ min: 2, max: 30 }), { minLength: 1, maxLength: 2 }), {
      minLength: 1,
      maxLength: 28,
      size: 'max',
    }),
    letters: fc.constantFrom('ABEILMNW', 'БЖИЛЮЯЁЙ', '山川田中大小月日'),
    clues: fc.array(fc.option(LONG_PROSE, { freq: 8 }), { minLength: 1, maxLength: 12 }),
    title: fc.oneof(fc.constant(''), LONG_PROSE),
    instruction: fc.oneof(fc.constant(''), LONG_PROSE),
    kind: fc.constantFrom(...PUZZLE_KINDS),
    nameLine: fc.boolean(),
    wordBank: fc.boolean(),
  })
  .map(({ rows, letters, clues, ...options }) => {
    const wordOf = (length: number, seed: number) =>
      Array.from({ length }, (_, at) => letters[(seed >> (at % 4)) % 8]).join('');
    const cells = rows.flatMap((lengths, row) => [
      lengths.map((length, at) => wordOf(length, 2 * row + at)).join(' '),
      letters[row % 8],
    ]);
    const answers = layOut(cells).runs.map(({ word }) => word.text);
    const entries = answers.map((answer, at) => ({
      text: answer.toLowerCase(),
      answer,
      clue: clues[at % clues.length],
    }));
    return worksheetOf(cells, entries, options);
  });

/** From the top of an accented capital to the foot of a descender. Digits and a cell's capitals have no descender. */
function boxOf({ role, text, x, y, size }: Label) {
  const { bold, anchor } = LABEL_STYLES[role];
  const width = size * measure(text, bold);
  const left = x - { start: 0, middle: width / 2, end: width }[anchor];
  const [above, below] = /^(cell|part)-number$/.test(role) ? [0.72, 0] : [0.93, 0.22];
  return { text, left, right: left + width, top: y - above * size, bottom: y + below * size };
}
type Box = ReturnType<typeof boxOf>;

const overlap = (a: Box, b: Box) =>
  Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > SLACK;
const within = (inner: Box, outer: Omit<Box, 'text'>) =>
  Math.min(inner.left - outer.left, outer.right - inner.right, inner.top - outer.top, outer.bottom - inner.bottom) >
  -SLACK;

function overlapsAmong(boxes: Box[]) {
  const sorted = boxes.toSorted((a, b) => a.top - b.top);
  return sorted.flatMap((box, at) => {
    const found = [];
    for (let next = at + 1; sorted[next]?.top < box.bottom; next++)
      if (overlap(box, sorted[next])) found.push([box, sorted[next]]);
    return found;
  });
}

function faultsOn({ grid, labels }: Page, { width, height }: Sheet) {
  const squares = (grid?.squares ?? []).map(({ x, y }) => ({
    text: 'cell',
    left: x,
    right: x + grid.cell,
    top: y,
    bottom: y + grid.cell,
  }));
  const inCells = (grid?.labels ?? []).map(boxOf);
  const text = labels.filter(({ role }) => role !== 'part-number').map(boxOf);
  return [
    ...[...squares, ...labels.map(boxOf)].filter(
      (box) => !within(box, { left: 0, top: 0, right: width, bottom: height }),
    ),
    ...inCells.filter((box) => !squares.some((square) => within(box, square))),
    ...overlapsAmong([...squares, ...text]),
    ...overlapsAmong(inCells),
  ];
}

const squeezed = (texts: string[]) => texts.join('').replace(/\s/g, '');
const sortedLetters = (texts: string[]) => squeezed(texts).split('').toSorted().join('');

function expectNothingLost(sheet: Sheet, { crossword: { title, words }, kind, instruction, wordBank }: Worksheet) {
  const isNumbered = kind === 'crossword' && words.some(({ clue }) => clue !== null);
  const clued = isNumbered
    ? ['across', 'down'].flatMap((way) => words.filter(({ direction }) => direction === way))
    : [];
  expect(textsOf(sheet, 'clue-number')).toEqual(clued.map(({ number }) => String(number)));
  expect(squeezed(textsOf(sheet, 'clue'))).toBe(
    squeezed(clued.map(({ clue, answer }) => `${clue ?? 'A word from the list'}(${answer.length})`)),
  );
  const listed = words.filter(({ clue }) => !isNumbered || wordBank || clue === null);
  expect(sortedLetters(textsOf(sheet, 'word'))).toBe(sortedLetters(listed.map(({ text }) => text)));
  expect(squeezed(textsOf(sheet, 'title'))).toBe(squeezed([title]));
  expect(squeezed(textsOf(sheet, 'note'))).toContain(squeezed([instruction]));
}

test('no text leaves the page, overlaps, is lost or is under 9 pt, and every cell can be written in', () => {
  const seen = new Set<string>();
  fc.assert(
    fc.property(WORKSHEETS, (worksheet) => {
      const whole = layOutPages(worksheet, measure);
      const puzzle = layOutPages({ ...worksheet, only: 'puzzle' }, measure);
      const picture = layOutPicture(worksheet, measure);
      for (const sheet of [whole, picture]) {
        expect(sheet.pages.flatMap((page) => faultsOn(page, sheet))).toEqual([]);
        expect(labelsOf(sheet, 'clue', 'word', 'note').filter(({ size }) => size < 9)).toEqual([]);
      }
      for (const sheet of [puzzle, picture]) expectNothingLost(sheet, worksheet);
      expect(picture.pages).toHaveLength(1);
      expect(Math.min(whole.width, whole.height) + MARGINS).toBeLessThan(595);
      expect(Math.max(whole.width, whole.height) + MARGINS).toBeLessThan(792);

      const { letters } = layOut(worksheet.crossword.cells);
      const grids = puzzle.pages.flatMap(({ grid }) => grid ?? []).filter(({ cell }) => cell >= 14);
      expect(grids.flatMap(({ squares }) => squares)).toHaveLength(letters.length);
      const key = { pages: whole.pages.slice(puzzle.pages.length) };
      expect(sortedLetters(textsOf(key, 'letter'))).toBe(sortedLetters(letters.map(({ text }) => text)));

      seen.add(puzzle.pages.length === 1 ? 'one page' : 'several');
      if (grids.length > 1) seen.add('parts');
      if (puzzle.landscape) seen.add('sideways');
      if (textsOf(puzzle, 'heading').includes('Across, continued')) seen.add('continued');
    }),
    { seed: 2015, numRuns: 50 },
  );
  expect([...seen].toSorted()).toEqual(['continued', 'one page', 'parts', 'several', 'sideways']);
});
