// Values each state by those that followed it, from the last stage back to the first: TD(λ).
import { LAST, type Episode } from './episode';

/**
 * Adds the way in which the weights should move. Keys compete only within a stage, so only differences there count.
 * `hindsight` is λ: how far a state counts at what came of it, rather than at its key.
 */
export function addGradient(gradient: Float64Array, episode: Episode, weights: Float64Array, hindsight: number): void {
  const { examples, scores, next, stages } = episode;
  const valueOf = (example: number): number => examples.valueOf(example, weights);
  /** The final score to expect from each state. */
  const outlooks = new Float64Array(examples.count);

  for (let stage = stages.length - 1; stage >= 0; stage--) {
    const states = stages[stage] ?? [];
    const keys = states.map((example) => scores[example]! + valueOf(example));
    const gaps = states.map(
      (example, at) => (next[example] === LAST ? scores[example]! : outlooks[next[example]!]!) - keys[at]!,
    );
    const offset = gaps.reduce((sum, gap) => sum + gap, 0) / gaps.length;
    states.forEach((example, at) => {
      outlooks[example] = keys[at]! + offset + hindsight * (gaps[at]! - offset);
      examples.addTo(gradient, example, gaps[at]! - offset);
    });
  }
}
