import type { Letter } from '../judging/layout';
import type { Candidates } from './candidates';
import { countOf, hasSeveral, type Slot } from './fill-in';

/** The cells in which some other solution differs from the answer key. Null where the key is the only one. */
export function findOtherSolution(start: Candidates): Letter[] | null {
  const known = start.copy();
  for (const slot of known.fillIn.slots) {
    const wrong = known.wrongWordsOf(slot);
    if (wrong === 0n) continue;
    const trial = known.copy();
    const other = trial.suppose(slot, wrong) ? solve(trial) : null;
    if (other) return differences(other);
    known.suppose(slot, slot.answer);
  }
  return null;
}

/** Backtracking. The key's word is tried first, so that a solution differs from the key in few cells. */
function solve(candidates: Candidates): Candidates | null {
  for (let slot = mostConstrained(candidates); slot; slot = mostConstrained(candidates)) {
    const words = candidates.wordsOf(slot);
    const word = words & slot.answer || words & -words;
    const trial = candidates.copy();
    const solution = trial.suppose(slot, word) ? solve(trial) : null;
    if (solution) return solution;
    if (!candidates.suppose(slot, ~word)) return null;
  }
  return candidates;
}

/** The open slot with the fewest words. One that has lost the key's word comes first, as it is the likelier to fail. */
function mostConstrained(candidates: Candidates): Slot | undefined {
  let best: Slot | undefined;
  let least = Infinity;
  const { slots } = candidates.fillIn;
  candidates.effort.spend(4 * slots.length);
  for (const slot of slots) {
    const words = candidates.wordsOf(slot);
    if (!hasSeveral(words)) continue;
    const rank = countOf(words) + (words & slot.answer ? slots.length : 0);
    if (rank < least) [best, least] = [slot, rank];
  }
  return best;
}

function differences(solution: Candidates): Letter[] {
  const places = solution.fillIn.slots.flatMap((slot) => slot.places);
  const differing = places.filter(({ slot, agreeing }) => (solution.wordsOf(slot) & agreeing) === 0n);
  return [...new Set(differing.map(({ cell }) => cell))];
}
