import { expect, test } from 'vitest';
import { imitate } from '../../../scripts/fit/beam/imitation';
import { watchBeam } from '../../../scripts/fit/beam/lessons';
import { playEpisode } from '../../../scripts/fit/beam/playouts';
import { fractionFrom, randomFrom } from '../../../scripts/fit/lists';
import { compileKernel } from '../../../scripts/kernel.mjs';
import { FITTED_RULES, searchOf } from '../../../scripts/fit/fit';
import { Expander } from '../../../src-shared/crozzle/creator/beam/expander';
import { featureOf, TABLES } from '../../../src-shared/crozzle/creator/beam/features';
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
  const { examples, scores } = playEpisode(expander, model.spread, randomFrom(1));
  const asArray = Float64Array.from(weights);
  expect(examples.count).toBeGreaterThan(400);
  expect(scores.map((score, example) => score + examples.valueOf(example, asArray))).toEqual(
    examples.evaluations.map((evaluation) => expect.closeTo(evaluation, 2)),
  );
});

test('a beam that is watched shows states that compete, and the one that led is mostly among the better', () => {
  const puzzle = sampleAt('MAGAZINE');
  const { examples, buckets, importances } = watchBeam(puzzle, modelOf(puzzle.rules), randomFrom(1), binary, 200);
  const beaten = buckets.flatMap(([leader, ...rivals]) =>
    rivals.map((rival) => examples.evaluations[leader] > examples.evaluations[rival]),
  );
  expect(buckets.length).toBeGreaterThan(10);
  expect(Math.max(...importances)).toBe(1);
  expect(beaten.filter(Boolean).length).toBeGreaterThan(0.6 * beaten.length);
});

test('imitation raises the weight of a feature that the leading states have, and only that much', () => {
  const puzzle = sampleAt('MAGAZINE');
  const model = modelOf(puzzle.rules);
  const watched = watchBeam(puzzle, model, randomFrom(1), binary, 200);
  const { examples } = watched;
  const feature = featureOf('wordByLength', 2);
  const gain = 4;
  const bonus = Float64Array.from(model.weights, (_, k) => (Math.floor(k / PHASES) === feature ? gain : 0));

  // Leaders are drawn just as the fit assumes, but by an evaluation that has the bonus.
  const below = randomFrom(2);
  const luck = () => -model.spread * Math.log(-Math.log(fractionFrom(below)));
  const redrawn = (states: number[]) =>
    states
      .map((example) => ({ example, merit: examples.evaluations[example] + examples.valueOf(example, bonus) + luck() }))
      .sort((a, b) => b.merit - a.merit)
      .map(({ example }) => example);
  const lessons = Array.from({ length: 100 }, () => ({ ...watched, buckets: watched.buckets.map(redrawn) }));
  const changes = Float64Array.from(imitate(model, lessons), (weight, k) => weight - model.weights[k]);

  // Features go together, so only the differences between rivals are known.
  const leads = (weights: Float64Array) =>
    watched.buckets.flatMap(([first, ...rest]) =>
      rest.map((rival) => examples.valueOf(first, weights) - examples.valueOf(rival, weights)),
    );
  const [wanted, found] = [leads(bonus), leads(changes)];
  const missed = wanted.map((lead, at) => lead - found[at]);
  expect(Math.hypot(...missed)).toBeLessThan(0.6 * Math.hypot(...wanted));
});

test('each set of rules that can be fitted has its search, and each of the beam its own file', () => {
  const all = Object.values(FITTED_RULES);
  expect(all.map(searchOf)).toEqual(['sweep', 'sweep', 'beam', 'beam', 'beam']);
  for (const rules of all.slice(2)) expect(rules).toMatchObject(store(rules, modelOf(rules)).contents.fittedFor);
});
