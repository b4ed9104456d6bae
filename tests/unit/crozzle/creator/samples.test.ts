import { expect, test } from 'vitest';
import { check } from '../../../../src-shared/crozzle/check';
import { LEVEL_NAMES } from '../../../../src-shared/crozzle/rules/levels';
import { readGrid } from '../../../../src-shared/crozzle/formats/2015/grid';
import { readWordList } from '../../../../src-shared/crozzle/formats/2015/word-list';
import { sampleText } from './puzzles';

test.each(LEVEL_NAMES)('the %s sample is valid, with no warning', (level) => {
  const grid = sampleText(`Names ${level} crozzle.txt`);
  const report = check(readWordList(sampleText(`Names ${level} wordlist.csv`)), readGrid(grid), false);
  expect(report).toMatchObject({ level, valid: true, judged: true, problems: [] });
  expect(grid).toMatch(/^([A-Z ]{15}\r\n){10}$/);
});
