// Fills the room around the journal's changes, greedily. Each anchor nearby bids with its best placement. The best
// bid is laid, and its letters bid in turn. A bid that no longer fits is renewed only when it comes up.
import { EMPTY, letters, NONE, owners, slots } from '../board';
import { isCrossable, isFlanked, NO_FIT, openPairsOf } from '../fit';
import { listing } from '../placements';
import { grid, stride } from '../slots';
import { REACH } from '../word-index';
import { changedEnd, changedSlots, changedWord, eject, isRemoval, journal } from './journal';
import { choice, choosePlacement, scale } from './merit';
import { placeAndCover } from './open-pairs';
import { COVERING_ATTEMPTS, EFFORT_PER_REFILL, LEAST_BID, MOST_BIDS, MOST_OPEN_PAIRS } from './parameters';
import { isFull } from './quotas';
import { SparseSet } from './sparse-set';
import { lacksCrossing } from './start';

@unmanaged
class Auction {
  bidCount: i32;
  /** The listing's effort when this refill began. */
  effortBefore: i32;
}

const auction = fixedRecord<Auction>();
const bidAnchors = fixedArray<i32>(MOST_BIDS);
const bidWords = fixedArray<i32>(MOST_BIDS);
const bidSlots = fixedArray<i32>(MOST_BIDS);
const bidMerits = fixedArray<f32>(MOST_BIDS);
/** How many of the anchor's earlier bids had open pairs that could not be covered. */
const bidFailures = fixedArray<i32>(MOST_BIDS);
/** The anchors that this refill has asked for a bid. */
let asked = new SparseSet(0);

export function prepareRefill(): void {
  if (grid.slotCount > asked.limit) asked = new SparseSet(grid.slotCount);
}

export function refill(mostWords: i32): void {
  const lastChange = journal.length + mostWords;
  asked.clear();
  auction.bidCount = 0;
  auction.effortBefore = listing.effort;
  let change = 0;
  while (journal.length < lastChange) {
    for (; change < journal.length; change++) {
      if (isRemoval(change)) askAroundGap(changedSlots[change], changedEnd(change));
      else askAlong(changedSlots[change], changedEnd(change));
    }
    if (auction.bidCount === 0) return;
    take(bestBid());
  }
}

/** A word that must cross, and crosses nothing, has had its chance once the room is filled. */
export function removeUncrossed(): void {
  for (let change = 0, end = journal.length; change < end; change++) {
    if (!isRemoval(change)) {
      ejectIfUncrossed(changedWord(change));
      continue;
    }
    const step = stride(changedSlots[change]);
    for (let slot = changedSlots[change], last = changedEnd(change); slot < last; slot += step) {
      ejectIfUncrossed(owners[slot ^ 1]);
    }
  }
}

function ejectIfUncrossed(word: i32): void {
  if (word !== NONE && slots[word] !== NONE && lacksCrossing(word)) eject(word);
}

function askAlong(first: i32, end: i32): void {
  for (let slot = first, step = stride(first); slot < end; slot += step) ask(slot ^ 1);
}

/** Asks the anchors whose words could run through the cells that a word has left, or beside them. */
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

function bid(anchor: i32, failures: i32): void {
  if (auction.bidCount === MOST_BIDS || listing.effort - auction.effortBefore > EFFORT_PER_REFILL) return;
  if (!choosePlacement(anchor, failures < COVERING_ATTEMPTS ? MOST_OPEN_PAIRS : 0)) return;
  if (choice.merit < scale.unit * LEAST_BID) return;
  const at = auction.bidCount++;
  bidAnchors[at] = anchor;
  bidWords[at] = choice.word;
  bidSlots[at] = choice.slot;
  bidMerits[at] = choice.merit;
  bidFailures[at] = failures;
}

function bestBid(): i32 {
  let best = 0;
  for (let at = 1; at < auction.bidCount; at++) if (bidMerits[at] > bidMerits[best]) best = at;
  return best;
}

/** Lays the bid's word, or else has its anchor bid again. */
function take(at: i32): void {
  const anchor = bidAnchors[at];
  const word = bidWords[at];
  const slot = bidSlots[at];
  const failures = bidFailures[at];
  withdraw(at);
  const openPairs = slots[word] === NONE && !isFull(slot & 1) ? openPairsOf(word, slot) : NO_FIT;
  if (openPairs === NO_FIT || openPairs > MOST_OPEN_PAIRS) bid(anchor, failures);
  else if (!placeAndCover(word, slot, openPairs, MOST_OPEN_PAIRS)) bid(anchor, failures + 1);
}

function withdraw(at: i32): void {
  const last = --auction.bidCount;
  bidAnchors[at] = bidAnchors[last];
  bidWords[at] = bidWords[last];
  bidSlots[at] = bidSlots[last];
  bidMerits[at] = bidMerits[last];
  bidFailures[at] = bidFailures[last];
}
