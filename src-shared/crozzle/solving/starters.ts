// Starter letters: the few that a fill-in puzzle shows, so that the answer key is its only solution.
import type { Layout, Letter } from '../judging/layout';
import { Candidates } from './candidates';
import { Effort, within } from './effort';
import { countOf, fillInOf, type Slot } from './fill-in';
import { findHittingSet } from './hitting-set';
import { findOtherSolution } from './other-solution';

/** For finding the fewest letters, and again for thinning out a plain answer. Each is a fraction of a second. */
const EFFORT = 3_000_000;
/** No single letter may use up the effort of thinning. */
const EFFORT_FOR_A_LETTER = EFFORT / 20;
/** Twice what a list can hold. Only a grid pasted full of letters has more, and that is given whole. */
const MOST_WORDS = 2000;

interface StarterOptions {
  /** Letters that the solver finds in another way, such as from clues. */
  readonly known?: readonly Letter[];
  readonly effort?: number;
}

/** The fewest letters that leave one solution or, where finding those takes too long, a few more. */
export function chooseStarters(
  { letters, runs }: Layout,
  { known = [], effort = EFFORT }: StarterOptions = {},
): Letter[] {
  if (runs.length > MOST_WORDS) return [...letters];
  const empty = Candidates.of(fillInOf(runs), new Effort(Infinity)).reveal(known);
  const starters = within(effort, (bound) => fewest(empty, bound)) ?? thinned(empty, enoughToDeduce(empty), effort);
  // No word tells a letter that stands alone.
  return [...starters, ...letters.filter(({ across, down }) => !across && !down)];
}

/** Each other solution must be ruled out by a letter where it differs, so the starters are a hitting set of those. */
function fewest(empty: Candidates, effort: Effort): Letter[] {
  const differences: Letter[][] = [];
  let starters: Letter[] = [];
  for (;;) {
    const difference = findOtherSolution(empty.copy(effort).reveal(starters));
    if (!difference) return starters;
    differences.push(difference);
    starters = findHittingSet(differences, starters.length, effort) ?? [...starters, ...difference.slice(0, 1)];
  }
}

/** Gives a letter whenever deduction comes to a halt. What needs no guess has one solution. */
function enoughToDeduce(empty: Candidates): Letter[] {
  const known = empty.copy();
  const starters: Letter[] = [];
  for (const slot of empty.fillIn.slots.toSorted((a, b) => crossingsOf(b) - crossingsOf(a))) {
    while (known.wrongWordsOf(slot) !== 0n) {
      const starter = mostTelling(known, slot);
      starters.push(starter);
      known.reveal([starter]);
    }
  }
  return starters;
}

function crossingsOf({ places }: Slot): number {
  return places.filter(({ cell }) => cell.across && cell.down).length;
}

/** The slot's letter that leaves it the fewest words. */
function mostTelling(known: Candidates, slot: Slot): Letter {
  const left = slot.places.map(({ cell, agreeing }) => ({ cell, count: countOf(known.wordsOf(slot) & agreeing) }));
  return left.reduce((best, other) => (other.count < best.count ? other : best)).cell;
}

/** Takes back each letter that can be shown to be needless, while the effort lasts. */
function thinned(empty: Candidates, enough: readonly Letter[], effort: number): Letter[] {
  let starters = [...enough];
  for (const starter of enough.slice(0, effort / EFFORT_FOR_A_LETTER)) {
    const others = starters.filter((other) => other !== starter);
    const other = within(EFFORT_FOR_A_LETTER, (bound) => findOtherSolution(empty.copy(bound).reveal(others)));
    if (other === null) starters = others;
  }
  return starters;
}
