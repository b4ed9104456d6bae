import { expect, test } from 'vitest';
import { playEpisode } from '../../../scripts/fit/beam/playouts';
import { randomFrom } from '../../../scripts/fit/lists';
import { compileKernel } from '../../../scripts/kernel.mjs';
import { FITTED_RULES, searchOf } from '../../../scripts/fit/fit';
import { Expander } from '../../../src-shared/crozzle/creator/beam/expander';
import { TABLES } from '../../../src-shared/crozzle/creator/beam/features';
import { PHASES } from '../../../src-shared/crozzle/creator/beam/layout';
import { modelOf, store } from '../../../src-shared/crozzle/creator/beam/model';
import { sampleAt } from '../crozzle/creator/puzzles';

const binary = await compileKernel({ tracing: true });

// This fails for a term that the evaluation reads in a way that fitting cannot see.
test('the features that fitting records, times their weights, are the evaluation', () => {
  const puzzle = sampleAt('MAGAZINE');
  const model = modelOf(puzzle.rules);
  // Alike in all phases, so that no blend is only nearly linear. Playouts do not record the excess demand.
  const weights = model.weights.map((_, k) => {
    const feature = Math.floor(k / PHASES);
    return feature >= TABLES.excessDemand.first && feature < TABLES.excessDemand.end ? 0 : Math.sin(feature + 1);
  });
  const expander = new Expander(puzzle, { ...model, weights, freshnessBonus: 0 }, [], binary);
  const evaluations: number[] = [];
  const evaluate = expander.evaluate.bind(expander);
  expander.evaluate = (moves) => evaluations[evaluations.push(evaluate(moves)) - 1];

  const { examples, scores } = playEpisode(expander, model.spread, randomFrom(1));
  const asArray = Float64Array.from(weights);
  expect(examples.count).toBeGreaterThan(400);
  expect(scores.map((score, example) => score + examples.valueOf(example, asArray))).toEqual(
    evaluations.map((evaluation) => expect.closeTo(evaluation, 2)),
  );
});

test('each set of rules that can be fitted has its search, and each of the beam its own file', () => {
  const all = Object.values(FITTED_RULES);
  expect(all.map(searchOf)).toEqual(['sweep', 'sweep', 'beam', 'beam', 'beam']);
  for (const rules of all.slice(2)) expect(rules).toMatchObject(store(rules, modelOf(rules)).contents.fittedFor);
});
