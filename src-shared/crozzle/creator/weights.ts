import { LEVEL_NAMES, LEVELS } from '../rules/levels';
import type { Rules } from '../rules/rules';
import { nearestModel } from './nearest-model';
import fitted from './weights.json';

const WEIGHTS: Partial<Record<string, readonly number[]>> = fitted;
const MODELS = LEVEL_NAMES.flatMap((level) => {
  const weights = WEIGHTS[level];
  return weights ? { fittedFor: LEVELS[level], weights } : [];
});

/** For the sweep, as `npm run fit` wrote them. */
export function weightsOf(rules: Rules): readonly number[] {
  return nearestModel(rules, MODELS).weights;
}
