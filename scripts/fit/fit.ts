// Fits one set of weights, for the search that its rules have.
import { choose } from '../../src-shared/crozzle/creator/choose';
import { LEVELS } from '../../src-shared/crozzle/rules/levels';
import { ALPHABET, type Rules } from '../../src-shared/crozzle/rules/rules';
import { fitBeam } from './beam/fit';
import type { Fitted, Fitting } from './fitting';
import { fitSweep } from './sweep/fit';

const { MEDIUM, HARD, EXTREME, MAGAZINE } = LEVELS;

/** The rules that have weights of their own. */
export const FITTED_RULES: Readonly<Record<string, Rules>> = {
  MEDIUM,
  HARD,
  EXTREME,
  MAGAZINE,
  WORDS: { ...MAGAZINE, name: null, wordPoints: 20, crossingPoints: Array.from(ALPHABET, () => 1) },
};

/** The search that the rules have on a contest's grid. Under a shorter list some limits could not bind. */
export function searchOf(rules: Rules): string {
  return choose({ puzzle: { rules, rows: 10, columns: 15, words: ['WORD', 'LIST', 'GRID', 'LETTER'] } });
}

export function fit(fitting: Fitting): Generator<Fitted> {
  return searchOf(fitting.rules) === 'beam' ? fitBeam(fitting) : fitSweep(fitting);
}
