import { expect, test } from 'vitest';
import { generateList, randomFrom } from '../../../scripts/fit/lists';

const WORDS = ['B', 'C', 'D', 'F', 'G'].flatMap((first) =>
  'AT AN IT IN OT ON UT UN AST EST IST OST UST ALL ELL ILL OLL ULL ATTER ITTER'.split(' ').map((rest) => first + rest),
);

test.each([
  ['one list', [WORDS]],
  ['a list and its parts', [WORDS, WORDS.slice(0, 70), WORDS.slice(40)]],
])('a folder of %s gives lists to fit on that are none of its own', (_, folder) => {
  const below = randomFrom(1);
  for (let count = 0; count < 100; count++) {
    const words = new Set(generateList([folder], 'EXTREME', below).words);
    expect(words.size).toBeGreaterThan(30);
    expect(WORDS).toEqual(expect.arrayContaining([...words]));
    for (const list of folder) expect(words).not.toEqual(new Set(list));
  }
});
