import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { check } from '../../../../src-shared/crozzle/check';
import { LEVEL_NAMES } from '../../../../src-shared/crozzle/levels';
import { readGrid } from '../../../../src-shared/crozzle/reading/grid';
import { readWordList } from '../../../../src-shared/crozzle/reading/word-list';

const sample = (name: string) => readFileSync(new URL(`../../../../assets/samples/${name}`, import.meta.url), 'utf8');

test.each(LEVEL_NAMES)('the %s sample is valid, with no warning', (level) => {
  const grid = sample(`Names ${level} crozzle.txt`);
  const report = check(readWordList(sample(`Names ${level} wordlist.csv`)), readGrid(grid), false);
  expect(report).toMatchObject({ level, valid: true, judged: true, problems: [] });
  expect(grid).toMatch(/^([A-Z ]{15}\r\n){10}$/);
});
