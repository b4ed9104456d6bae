// Fills the room around the journal's changes, greedily. Each anchor nearby bids with its chosen placement. The best
// bid is laid and its letters bid in turn; a bid that no longer fits is renewed only when it comes up.
import { crossings, EMPTY, letters, NONE, owners, slots } from '../board';
import { isCrossable, isFlanked, NO_FIT, openPairsOf } from '../fit';
import { listing } from '../placements';
import { grid, stride } from '../slots';
import { REACH } from '../word-index';
import { choose, chosenMerit, chosenSlot, chosenWord } from './chooser';
import { placeAndPay } from './debts';
import { changedEnd, changedSlots, changedWord, changes, eject, isRemoval } from './journal';
import { Marks } from './marks';
import { unit } from './prices';
import { BID_LOSS, DEBT_ATTEMPTS, DEBTS, EFFORT_PER_STEP, MOST_BIDS, WORDS_PER_REFILL } from './tuning';

const bidAnchors = new StaticArray<i32>(MOST_BIDS);
const bidWords = new StaticArray<i32>(MOST_BIDS);
const bidSlots = new StaticArray<i32>(MOST_BIDS);
const bidAttempts = new StaticArray<i32>(MOST_BIDS);
const bidMerits = new StaticArray<f32>(MOST_BIDS);
let bids = 0;
let asked = new Marks(0);
let effortAtStart = 0;

export function createRefill(): void {
  asked = new Marks(grid.slotCount);
}

/** Looks around the changes from `change` on. */
export function refill(change: i32): void {
  const lastChange = changes + WORDS_PER_REFILL;
  asked.clear();
  bids = 0;
  effortAtStart = listing.effort;
  while (changes < lastChange) {
    for (; change < changes; change++) {
      if (isRemoval(change)) askAroundGap(changedSlots[change], changedEnd(change));
      else askAlong(changedSlots[change], changedEnd(change));
    }
    if (bids === 0) return;
    take(bestBid());
  }
}

/** A word that crosses nothing has had its chance once the room is filled. */
export function removeUncrossed(): void {
  for (let change = 0, count = changes; change < count; change++) {
    if (!isRemoval(change)) {
      ejectIfUncrossed(changedWord(change));
      continue;
    }
    const step = stride(changedSlots[change]);
    for (let slot = changedSlots[change], end = changedEnd(change); slot < end; slot += step) {
      ejectIfUncrossed(owners[slot ^ 1]);
    }
  }
}

function ejectIfUncrossed(word: i32): void {
  if (word !== NONE && crossings[word] === 0 && slots[word] !== NONE) eject(word);
}

function askAlong(first: i32, end: i32): void {
  for (let slot = first, step = stride(first); slot < end; slot += step) ask(slot ^ 1);
}

function askAroundGap(first: i32, end: i32): void {
  const step = stride(first);
  const aside = stride(first ^ 1);
  for (let slot = first - step; slot <= end; slot += step) {
    if (letters[slot >> 1] === EMPTY) {
      askNearest(slot ^ 1, aside);
      askNearest(slot ^ 1, -aside);
    } else ask(slot);
    if (slot < first || slot === end) continue;
    ask(slot - aside);
    ask(slot + aside);
  }
  for (let shift = -aside; shift <= aside; shift += aside) {
    askNearest(first + shift, -step);
    askNearest(end - step + shift, step);
  }
}

/** A word that comes into the room from outside must cross the first letter on its way out. */
function askNearest(from: i32, step: i32): void {
  const aside = stride(from ^ 1);
  for (let k = 0, slot = from + step; k < REACH; k++, slot += step) {
    if (letters[slot >> 1] !== EMPTY) {
      ask(slot);
      return;
    }
    if (isFlanked(slot ^ 1, aside)) return;
  }
}

function ask(anchor: i32): void {
  if (isCrossable(anchor) && asked.add(anchor)) bid(anchor, 0);
}

function bid(anchor: i32, attempts: i32): void {
  if (bids === MOST_BIDS || listing.effort - effortAtStart > EFFORT_PER_STEP) return;
  if (!choose(anchor, attempts < DEBT_ATTEMPTS ? DEBTS : 0) || chosenMerit < -unit * BID_LOSS) return;
  bidAnchors[bids] = anchor;
  bidWords[bids] = chosenWord;
  bidSlots[bids] = chosenSlot;
  bidMerits[bids] = chosenMerit;
  bidAttempts[bids++] = attempts;
}

function bestBid(): i32 {
  let best = 0;
  for (let at = 1; at < bids; at++) if (bidMerits[at] > bidMerits[best]) best = at;
  return best;
}

function take(at: i32): void {
  const anchor = bidAnchors[at];
  const word = bidWords[at];
  const slot = bidSlots[at];
  const attempts = bidAttempts[at];
  withdraw(at);
  const debts = slots[word] === NONE ? openPairsOf(word, slot) : NO_FIT;
  if (debts === NO_FIT || debts > DEBTS) bid(anchor, attempts);
  else if (!placeAndPay(word, slot, debts, DEBTS)) bid(anchor, attempts + 1);
}

function withdraw(at: i32): void {
  bidAnchors[at] = bidAnchors[--bids];
  bidWords[at] = bidWords[bids];
  bidSlots[at] = bidSlots[bids];
  bidMerits[at] = bidMerits[bids];
  bidAttempts[at] = bidAttempts[bids];
}
