import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { fitSweep } from '../../../scripts/fit/sweep/fit';
import { FORWARDS } from '../../../src-shared/crozzle/creator/sweep/schedule';
import { Sweeper } from '../../../src-shared/crozzle/creator/sweep/sweeper';
import { TABLES } from '../../../src-shared/crozzle/creator/sweep/weights';
import { readWeights } from '../../../src-shared/crozzle/creator/weight-tables';
import { sampleAt } from '../crozzle/creator/puzzles';
import { sweepCell } from '../crozzle/creator/sweep/stepping';

const WIDTH = 100;

function scoreWith(weights: number[]) {
  const sweeper = new Sweeper(sampleAt('HARD'), WIDTH, FORWARDS);
  sweeper.begin(Float32Array.from(weights), () => 0);
  while (!sweeper.isOver) sweepCell(sweeper, WIDTH);
  return sweeper.best()?.score ?? 0;
}

test('a fit from zero writes weights by name, and they sweep better than none', () => {
  const list = fileURLToPath(new URL('../../../assets/samples/Names HARD wordlist.csv', import.meta.url));
  const settings = { rules: sampleAt('HARD').rules, isFromZero: true, rounds: 3, width: WIDTH, seed: 1 };
  const { file, contents } = [...fitSweep({ ...settings, listFiles: [[list]] })].at(-1);
  const fitted = readWeights(TABLES, contents, file);
  expect(file).toBe('sweep/weights/any-crossings.json');
  expect(scoreWith(fitted)).toBeGreaterThan(scoreWith(fitted.map(() => 0)));
}, 120_000);
