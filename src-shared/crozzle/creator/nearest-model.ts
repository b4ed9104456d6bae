// Weights and parameters are fitted under some rules, and serve less well the further a puzzle's are from those.
import { sharedWordPoints, type LetterPoints, type Rules, type Scoring } from '../rules/rules';

/** Of the models with the same limit on crossings, if there are any, the one whose points differ least. */
export function nearestModel<Model extends { readonly fittedFor: Rules }>(
  rules: Rules,
  models: readonly Model[],
): Model {
  const limitOf = ({ crossings }: Rules): number => crossings.across.most;
  const alike = models.filter(({ fittedFor }) => limitOf(fittedFor) === limitOf(rules));
  return (alike.length > 0 ? alike : models).reduce((nearest, model) =>
    distance(rules, model.fittedFor) < distance(rules, nearest.fittedFor) ? model : nearest,
  );
}

/** In points: those of a word, an average cell and an average crossing. */
function distance(one: Scoring, other: Scoring): number {
  return (
    Math.abs(sharedWordPoints(one) - sharedWordPoints(other)) +
    meanDifference(one.plainPoints, other.plainPoints) +
    meanDifference(one.crossingPoints, other.crossingPoints)
  );
}

function meanDifference(one: LetterPoints, other: LetterPoints): number {
  return one.reduce((sum, points, at) => sum + Math.abs(points - (other[at] ?? 0)), 0) / one.length;
}
