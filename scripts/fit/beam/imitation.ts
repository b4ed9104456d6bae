// Greedy play values a state by what comes of it on average, but a wide beam gets the best that can come of it. So
// this fits the chance that a state is the one of its bucket that leads to a best grid: a conditional logit, in which
// that chance grows by a like factor with each point of the evaluation.
import type { Model } from '../../../src-shared/crozzle/creator/beam/model';
import { sum } from '../../../src-shared/crozzle/creator/beam/prices';
import type { Lesson } from './lessons';
import { Regression } from './regression';

/** What a point tells changes as the grid fills, so each of this many stretches has a temperature of its own. */
const STRETCHES = 8;

/** The model must be the one that the lessons were watched with. */
export function imitate(model: Model, lessons: readonly Lesson[]): number[] {
  const weights = Float64Array.from(model.weights);
  const regression = new Regression(model.weights);
  for (const lesson of lessons) regression.observe(lesson);
  const importances = lessons.flatMap((lesson) => lesson.importances);
  const temperatures = Array.from({ length: STRETCHES }, () => new Temperature(model.spread));

  regression.improve(weights, sum(importances) / importances.length, (gradient) => {
    const changes = weights.map((weight, k) => weight - model.weights[k]!);
    for (const lesson of lessons) addGradient(gradient, lesson, changes, temperatures);
    for (const temperature of temperatures) temperature.step();
  });
  return Array.from(weights);
}

/** Of the likelihood, in the regression's units: points, times examples. */
function addGradient(gradient: Float64Array, lesson: Lesson, changes: Float64Array, temperatures: Temperature[]): void {
  const { examples, buckets, importances, fullnesses } = lesson;
  buckets.forEach((states, bucket) => {
    const temperature = temperatures[Math.floor(fullnesses[bucket]! * STRETCHES)]!;
    const evaluations = states.map((example) => examples.evaluations[example]! + examples.valueOf(example, changes));
    const chances = temperature.chancesOf(evaluations, importances[bucket]!);
    const scale = importances[bucket]! * states.length * temperature.points;
    states.forEach((example, at) => examples.addTo(gradient, example, scale * (Number(at === 0) - chances[at]!)));
  });
}

/** It is fitted along with the weights, by Newton's method. A wrong one would scale them all against the score. */
class Temperature {
  /** By which a state is e times as likely to lead. */
  points: number;
  #slope = 0;
  #curvature = 0;

  constructor(points: number) {
    this.points = points;
  }

  /** Also takes note, for the next step, that the first of these states led. */
  chancesOf(evaluations: readonly number[], importance: number): number[] {
    const highest = Math.max(...evaluations);
    const odds = evaluations.map((evaluation) => Math.exp((evaluation - highest) / this.points));
    const total = sum(odds);
    const chances = odds.map((ofState) => ofState / total);
    const expected = sum(chances.map((chance, at) => chance * evaluations[at]!));
    this.#slope += importance * (evaluations[0]! - expected);
    this.#curvature += importance * sum(chances.map((chance, at) => chance * (evaluations[at]! - expected) ** 2));
    return chances;
  }

  /** At most doubles it, since a few lessons may even speak for the lower evaluation. */
  step(): void {
    if (this.#curvature > 0) this.points /= Math.max(0.5, 1 + (this.points * this.#slope) / this.#curvature);
    this.#slope = this.#curvature = 0;
  }
}
