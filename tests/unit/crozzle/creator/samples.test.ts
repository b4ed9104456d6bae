import { expect, test } from 'vitest';
import { check } from '../../../../src-shared/crozzle/check';
import { LEVEL_NAMES } from '../../../../src-shared/crozzle/levels';
import { readGrid } from '../../../../src-shared/crozzle/reading/grid';
import { sampleAt, sampleText } from './puzzles';

test.each(LEVEL_NAMES)('the %s sample is valid, with no warning', (level) => {
  const grid = sampleText(`Names ${level} crozzle.txt`);
  const report = check(sampleAt(level), readGrid(grid), false);
  expect(report).toMatchObject({ level, valid: true, judged: true, problems: [] });
  expect(grid).toMatch(/^([A-Z ]{15}\r\n){10}$/);
});
