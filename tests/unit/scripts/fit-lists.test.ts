import { expect, test } from 'vitest';
import { generateLargeList, generateList, generateTiltedList, randomFrom } from '../../../scripts/fit/lists';
import { LEVELS } from '../../../src-shared/crozzle/rules/levels';

const WORDS = ['B', 'C', 'D', 'F', 'G'].flatMap((first) =>
  'AT AN IT IN OT ON UT UN AST EST IST OST UST ALL ELL ILL OLL ULL ATTER ITTER'.split(' ').map((rest) => first + rest),
);

test.each([
  ['one list', [WORDS]],
  ['a list and its parts', [WORDS, WORDS.slice(0, 70), WORDS.slice(40)]],
])('a folder of %s gives lists to fit on that are none of its own', (_, folder) => {
  const below = randomFrom(1);
  for (let count = 0; count < 200; count++) {
    const generate = [generateList, generateTiltedList, generateLargeList][count % 3];
    const words = new Set(generate([folder], LEVELS.EXTREME, below).words);
    expect(words.size).toBeGreaterThan(30);
    expect(WORDS).toEqual(expect.arrayContaining([...words]));
    for (const list of folder) expect(words).not.toEqual(new Set(list));
  }
});

test('a tilted list is long, has no word twice, and favours short words and rich ones', () => {
  const letters = 'ABCDEFGHIJKLMNOPQRSTUVWXY'.split('');
  const stems = letters.flatMap((first) => letters.map((second) => first + second));
  const endings = ['A', 'Z', 'AAAA'];
  const vocabulary = endings.flatMap((ending) => stems.map((stem) => stem + ending));
  const below = randomFrom(2);
  const lists = Array.from({ length: 20 }, () => generateTiltedList([[vocabulary]], LEVELS.EXTREME, below).words);
  for (const words of lists) {
    expect(words.length).toBeGreaterThanOrEqual(120);
    expect(new Set(words).size).toBe(words.length);
  }
  const [plain, rich, long] = endings.map((ending) => lists.flat().filter((word) => word.slice(2) === ending).length);
  expect(rich).toBeGreaterThan(1.5 * plain);
  expect(plain).toBeGreaterThan(1.5 * long);
});
