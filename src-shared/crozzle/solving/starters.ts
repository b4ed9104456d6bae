// Starter letters: the few that a fill-in puzzle shows, so that the answer key is its only solution.
import type { Layout, Letter } from '../judging/layout';
import { Candidates } from './candidates';
import { within, type Effort } from './effort';
import { Elimination } from './elimination';
import { countOf, fillInOf, type FillIn, type Slot } from './fill-in';
import { findHittingSet } from './hitting-set';
import { findOtherSolution } from './other-solution';

/** For each of three steps: a plain answer, the fewest letters, and thinning. Each takes about 0.1 s at most. */
const EFFORT = 3_000_000;
/** No single letter may use up the effort of thinning. */
const EFFORT_FOR_A_LETTER = EFFORT / 20;
/** Twice what a list can hold. Only a grid pasted full of letters has more, and that is given whole. */
const MOST_WORDS = 2000;

type Deduction = Candidates | Elimination;

interface StarterOptions {
  /** Letters that the solver finds in another way, such as from clues. */
  readonly known?: readonly Letter[];
  readonly effort?: number;
}

/** The fewest letters that leave one solution or, where finding those takes too long, more. */
export function chooseStarters(
  { letters, runs }: Layout,
  { known = [], effort = EFFORT }: StarterOptions = {},
): Letter[] {
  if (runs.length > MOST_WORDS) return [...letters];
  // No word tells a letter that stands alone.
  const alone = letters.filter(({ across, down }) => !across && !down);
  if (new Set(known).size + alone.length === letters.length) return alone;
  const fillIn = fillInOf(runs);
  const starters = few(fillIn, known, effort) ?? enoughToDeduce(new Elimination(fillIn).reveal(known));
  return [...starters, ...alone];
}

/** Undefined where even deduction takes too long, and so a search has no hope. */
function few(fillIn: FillIn, known: readonly Letter[], effort: number): Letter[] | undefined {
  const plain = within(effort, (bound) => {
    const empty = Candidates.of(fillIn, bound).reveal(known);
    return { empty, enough: enoughToDeduce(empty.copy()) };
  });
  return plain && (within(effort, (bound) => fewest(plain.empty, bound)) ?? thinned(plain.empty, plain.enough, effort));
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
function enoughToDeduce(known: Deduction): Letter[] {
  const starters: Letter[] = [];
  for (const slot of known.fillIn.slots.toSorted((a, b) => crossingsOf(b) - crossingsOf(a))) {
    while ((known.wordsOf(slot) & ~slot.likeAnswer) !== 0n) {
      const starter = mostTelling(known, slot);
      starters.push(starter);
      known.reveal([starter]);
    }
    known.reveal(slot.places.map(({ cell }) => cell));
  }
  return starters;
}

function crossingsOf({ places }: Slot): number {
  return places.filter(({ cell }) => cell.across && cell.down).length;
}

/** The slot's letter that leaves it the fewest words. */
function mostTelling(known: Deduction, slot: Slot): Letter {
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
