import fc from 'fast-check';
import { expect, test } from 'vitest';
import { layOut } from '../../../src-shared/crozzle/judging/layout';
import { layOutPicture } from '../../../src-shared/crozzle/sheet/lay-out';
import { chooseStarters } from '../../../src-shared/crozzle/solving/starters';
import { measure, textsOf, worksheetOf } from '../../support/sheets';

const typed = (answer: string) => `${answer[0]}-${answer.slice(1).toLowerCase()}`;

/** A sheet as a pupil gets it: each cell's letter or '', by its place, and the words. */
function readSheet(cells: string[]) {
  const entries = layOut(cells).runs.map(({ word: { text } }) => ({ text: typed(text), answer: text, clue: null }));
  const sheet = layOutPicture(worksheetOf(cells, entries, { kind: 'fill-in' }), measure);
  const { cell, squares, labels } = sheet.pages[0].grid;
  const placeOf = ({ x, y }) =>
    `${Math.floor((y - squares[0].y) / cell + 0.01)},${Math.floor((x - squares[0].x) / cell + 0.01)}`;
  const grid = new Map(squares.map((square) => [placeOf(square), '']));
  for (const label of labels.filter(({ role }) => role === 'letter')) grid.set(placeOf(label), label.text);
  return { grid, words: textsOf(sheet, 'word').map((text) => text.replace('-', '').toUpperCase()) };
}

function slotsOf(grid: Map<string, string>) {
  const directions = [
    [0, 1],
    [1, 0],
  ];
  return [...grid.keys()].flatMap((place) => {
    const [row, column] = place.split(',').map(Number);
    return directions.flatMap(([down, right]) => {
      const at = (step: number) => `${row + step * down},${column + step * right}`;
      const slot = [];
      while (grid.has(at(slot.length))) slot.push(at(slot.length));
      return slot.length > 1 && !grid.has(at(-1)) ? [slot] : [];
    });
  });
}

/** Tries every word in every slot, and shares no code with the product's solver. */
function* solutions(grid: Map<string, string>, words: string[], slots = slotsOf(grid)): Generator<string[]> {
  const [slot, ...rest] = slots;
  if (!slot) return yield [...grid.values()];
  for (const word of new Set(words)) {
    if (word.length !== slot.length || slot.some((place, at) => ![word[at], ''].includes(grid.get(place)))) continue;
    const filled = new Map([...grid, ...slot.map((place, at) => [place, word[at]])]);
    yield* solutions(filled, words.toSpliced(words.indexOf(word), 1), rest);
  }
}

function* subsets<Item>(items: Item[], size: number): Generator<Item[]> {
  if (size === 0) return yield [];
  for (const [at, item] of items.entries()) {
    for (const rest of subsets(items.slice(at + 1), size - 1)) yield [item, ...rest];
  }
}

/** Few letters and many blanks make words that can swap. Most grids are invalid, and those print too. */
const GRIDS = fc
  .noBias(
    fc.array(fc.string({ unit: fc.constantFrom(...'NÑЖΩ   '.split('')), minLength: 6, maxLength: 6 }), {
      minLength: 3,
      maxLength: 5,
    }),
  )
  .filter((cells) => layOut(cells).runs.length > 1);

test('every fill-in sheet has one solution, which is the answer key, and no fewer letters would do', () => {
  const counts = new Set<number>();
  fc.assert(
    fc.property(GRIDS, (cells) => {
      const { grid, words } = readSheet(cells);
      const key = cells.join('').replaceAll(' ', '').split('');
      expect([...solutions(grid, words)]).toEqual([key]);

      const inWords = new Set(slotsOf(grid).flat());
      const blank = new Map([...grid].map(([place, letter]) => [place, inWords.has(place) ? '' : letter]));
      const all = [...solutions(blank, words)];
      const given = [...inWords].filter((place) => grid.get(place) !== '').length;
      const isEnough = (shown: number[]) => all.filter((one) => shown.every((at) => one[at] === key[at])).length === 1;
      expect(given > 0 && [...subsets([...key.keys()], given - 1)].some(isEnough)).toBe(false);
      counts.add(given);
    }),
    { seed: 23, numRuns: 400 },
  );
  expect([...counts]).toEqual(expect.arrayContaining([0, 1, 2, 3]));
});

test.each([0, 300, 1000])('with an effort of only %i, the letters given still leave one solution', (effort) => {
  fc.assert(
    fc.property(GRIDS, (cells) => {
      const layout = layOut(cells);
      const starters = chooseStarters(layout, { effort });
      const grid = new Map(
        layout.letters.map((it) => [`${it.row},${it.column}`, starters.includes(it) ? it.text : '']),
      );
      const words = layout.runs.map(({ word }) => word.text);
      expect([...solutions(grid, words)]).toEqual([layout.letters.map(({ text }) => text)]);
    }),
    { seed: 23, numRuns: 300 },
  );
});

test('1,000 words that cross nothing get letters that tell them apart, and keep most cells empty', () => {
  const word = fc.string({ unit: fc.constantFrom(...'ABCDEFGHIJKLMNOPRSTU'.split('')), minLength: 8, maxLength: 8 });
  const [words] = fc.sample(fc.uniqueArray(fc.noBias(word), { minLength: 1000, maxLength: 1000 }), {
    seed: 1,
    numRuns: 1,
  });
  const starters = chooseStarters(layOut(words.flatMap((text) => [text, ''])));
  expect(starters.length).toBeLessThan(2500);

  const left = new Set(words);
  const patterns = words.map((_, at) => starters.filter(({ row }) => row === 2 * at));
  for (let before = Infinity; left.size < before;) {
    before = left.size;
    for (const pattern of patterns) {
      const fitting = [...left].filter((text) => pattern.every((given) => text[given.column] === given.text));
      if (fitting.length === 1) left.delete(fitting[0]);
    }
  }
  expect([...left]).toEqual([]);
});
