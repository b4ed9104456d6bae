// Lists the ways to lay a free word through an anchor: a slot whose letter belongs only to a word across it.
import { NO_LIMIT } from '../capacity';
import { bit, count, has, highHalf, lowest, lowHalf, neighbours, roomAfter, roomBefore, span } from './bits';
import { crossings, freeHooks, EMPTY, letters, owners, WALL } from './board';
import { isCrossable, NO_FIT, openPairsOf, staysInside } from './fit';
import { ANY_LETTERS, crossingLimit } from './rules';
import { lineView, viewLine } from './line';
import { lineOf, positionOf, stride } from './slots';
import {
  AFTER,
  armAccepts,
  armAtMost,
  BEFORE,
  CHUNK,
  chunkCount,
  firstChunk,
  hookOffset,
  hookWord,
  isInexact,
  lengths,
  letterOf,
  REACH,
} from './word-index';

const MOST_PLACEMENTS = 4096;
/** One anchor's listing ends after this many placements, or this much effort, so that long lists stay quick. */
const LISTED_AT_ANCHOR = 128;
const EFFORT_AT_ANCHOR = 4000;

@unmanaged
class Listing {
  /** Listings are stacked in the four arrays below, so that a search can go deeper and come back to them. */
  count: i32;
  /** Roughly the hooks and cells looked at so far. It wraps around, so only differences count. */
  effort: i32;
  /** Picks the chunk to begin with, so that a listing that is cut short does not always miss the same words. */
  rotation: i32;
}

/** The anchor in hand. It keeps its line's masks, since `isCoverable` views other lines. */
@unmanaged
class Anchor {
  letters: u64;
  /** The cells where a word may make an open pair. */
  pairing: u64;
  slot: i32;
  /** Where the anchor lies in those masks. */
  bit: i32;
  maxOpenPairs: i32;
}

export const listing = fixedRecord<Listing>();
const anchor = fixedRecord<Anchor>();
export const placementWords = fixedArray<i32>(MOST_PLACEMENTS);
export const placementSlots = fixedArray<i32>(MOST_PLACEMENTS);
export const placementOpenPairs = fixedArray<i32>(MOST_PLACEMENTS);
/** The sum of `crossingMerit` over the letters crossed. */
export const placementMerits = fixedArray<f32>(MOST_PLACEMENTS);
/** Set by the search. */
export const crossingMerit = fixedArray<f32>(ANY_LETTERS);

export function dropPlacementsFrom(first: i32): void {
  assert(first <= listing.count, 'Placements are kept that were dropped');
  listing.count = first;
}

function slotOfBit(at: i32): i32 {
  return anchor.slot + (at - anchor.bit) * stride(anchor.slot);
}

/** Open pairs are made only in a row from a crossing: any other arises by laying the words in another order. */
function pairingCells(crossable: u64, maxOpenPairs: i32): u64 {
  let cells: u64 = 0;
  for (let pair = 0; pair < maxOpenPairs; pair++) cells = lineView.beside & neighbours(crossable | cells);
  return cells;
}

/** The letters among `cells` whose words may take no further crossing, and those in one run with them. */
function saturated(cells: u64): u64 {
  let found: u64 = 0;
  for (; cells !== 0; cells &= cells - 1) {
    if (crossings[owners[slotOfBit(lowest(cells)) ^ 1]] >= crossingLimit(anchor.slot ^ 1)) found |= cells & -cells;
  }
  for (let more = found; more !== 0; found |= more) more = neighbours(more) & lineView.taken & ~found;
  return found;
}

/** The free hooks that have room, and agree with every letter of the line that they would reach. */
function hooksThatFit(chunk: i32, before: i32, after: i32): v128 {
  let hooks = v128.and(freeHooks[chunk], v128.and(armAtMost(chunk, BEFORE, before), armAtMost(chunk, AFTER, after)));
  const others = anchor.letters & span(anchor.bit - before, before + after + 1) & ~bit(anchor.bit);
  for (let cells = others; cells !== 0; cells &= cells - 1) {
    const at = lowest(cells);
    const side = select(AFTER, BEFORE, at > anchor.bit);
    hooks = v128.and(hooks, armAccepts(chunk, side, abs(at - anchor.bit), letters[slotOfBit(at) >> 1]));
  }
  return hooks;
}

/**
 * Adds the placements through the slot that make no more than `maxOpenPairs`, each of which some word could cover.
 * With `isFirstCrossing`, a word that crosses an earlier letter of the line is left to that letter's listing.
 */
export function listPlacements(slot: i32, maxOpenPairs: i32, isFirstCrossing: bool): void {
  if (!isCrossable(slot)) return;
  viewLine(slot & 1, lineOf(slot), positionOf(slot));
  anchor.slot = slot;
  anchor.bit = positionOf(slot) - lineView.origin;
  anchor.maxOpenPairs = maxOpenPairs;
  anchor.letters = lineView.taken;
  anchor.pairing = pairingCells(lineView.taken & ~lineView.closed, maxOpenPairs);
  let barred = isFirstCrossing ? lineView.taken & (bit(anchor.bit) - 1) : 0;
  if (crossingLimit(slot ^ 1) < NO_LIMIT) barred |= saturated(lineView.taken & ~lineView.closed);
  const stops = lineView.closed | (lineView.beside & ~anchor.pairing) | barred | neighbours(barred);
  if (has(stops, anchor.bit)) return;
  listHooks(min(REACH, roomBefore(stops, anchor.bit)), min(REACH, roomAfter(stops, anchor.bit)));
}

function listHooks(before: i32, after: i32): void {
  const letter = letters[anchor.slot >> 1];
  const first = firstChunk[letter];
  const chunks = chunkCount[letter];
  const full = min(listing.count + LISTED_AT_ANCHOR, MOST_PLACEMENTS - CHUNK);
  const effortBefore = listing.effort++;
  let chunk = chunks > 1 ? first + ((listing.rotation++ & 0xffff) % chunks) : first;
  for (
    let left = chunks;
    left > 0 && listing.count < full && listing.effort - effortBefore < EFFORT_AT_ANCHOR;
    left--
  ) {
    const hooks = hooksThatFit(chunk, before, after);
    offerEach(chunk * CHUNK, lowHalf(hooks));
    offerEach(chunk * CHUNK + CHUNK / 2, highHalf(hooks));
    if (++chunk === first + chunks) chunk = first;
  }
}

function offerEach(firstHook: i32, hooks: u64): void {
  listing.effort += count(hooks);
  for (; hooks !== 0; hooks &= hooks - 1) {
    const hook = firstHook + lowest(hooks);
    const word: i32 = hookWord[hook];
    const offset: i32 = hookOffset[hook];
    if (isInexact() && letterOf(word, offset) !== letters[anchor.slot >> 1]) continue;
    if (max(offset, lengths[word] - 1 - offset) < REACH) offer(word, anchor.bit - offset);
    else offerLong(word, offset);
  }
}

function offer(word: i32, start: i32): void {
  const cells = span(start, lengths[word]);
  const openPairs = count(cells & anchor.pairing);
  if (openPairs > anchor.maxOpenPairs || count(cells & (anchor.pairing | anchor.letters)) > crossingLimit(anchor.slot))
    return;
  if (isInexact() && openPairsOf(word, slotOfBit(start)) === NO_FIT) return;
  for (let paired = cells & anchor.pairing; paired !== 0; paired &= paired - 1) {
    if (!isCoverable(slotOfBit(lowest(paired)) ^ 1, letterOf(word, lowest(paired) - start))) return;
  }
  let merit: f32 = 0;
  for (let crossed = cells & anchor.letters; crossed !== 0; crossed &= crossed - 1) {
    merit += crossingMerit[letterOf(word, lowest(crossed) - start)];
  }
  addPlacement(word, slotOfBit(start), openPairs, merit);
}

/** The sets say nothing of what lies beyond their reach, so such a word is tried cell by cell. */
function offerLong(word: i32, offset: i32): void {
  const step = stride(anchor.slot);
  const first = anchor.slot - offset * step;
  listing.effort += lengths[word];
  if (!staysInside(word, anchor.slot, offset) || openPairsOf(word, first) !== 0) return;
  let merit: f32 = 0;
  for (let k = 0; k < lengths[word]; k++) merit += crossingMerit[letters[(first + k * step) >> 1]];
  addPlacement(word, first, 0, merit);
}

function addPlacement(word: i32, slot: i32, openPairs: i32, merit: f32): void {
  assert(openPairsOf(word, slot) === openPairs, 'The masks and the cells disagree on a placement');
  const at = listing.count++;
  placementWords[at] = word;
  placementSlots[at] = slot;
  placementOpenPairs[at] = openPairs;
  placementMerits[at] = merit;
}

function holdsLetter(slot: i32): bool {
  const letter = letters[slot >> 1];
  return letter !== EMPTY && letter !== WALL;
}

/**
 * Whether a free word has room to run through a new `letter` at this empty slot and through its neighbours.
 * Most open pairs have no covering word, and laying a word to find that out costs far more.
 */
function isCoverable(slot: i32, letter: i32): bool {
  const previous = slot - stride(slot);
  const next = slot + stride(slot);
  const hasPrevious = holdsLetter(previous);
  const hasNext = holdsLetter(next);
  if ((hasPrevious && !isCrossable(previous)) || (hasNext && !isCrossable(next))) return false;
  for (let chunk = firstChunk[letter], end = chunk + chunkCount[letter]; chunk < end; chunk++) {
    let hooks = freeHooks[chunk];
    if (hasPrevious) hooks = v128.and(hooks, armAccepts(chunk, BEFORE, 1, letters[previous >> 1]));
    if (hasNext) hooks = v128.and(hooks, armAccepts(chunk, AFTER, 1, letters[next >> 1]));
    if (v128.any_true(hooks) && v128.any_true(v128.and(hooks, hooksWithRoom(chunk, slot)))) return true;
  }
  return false;
}

function hooksWithRoom(chunk: i32, slot: i32): v128 {
  viewLine(slot & 1, lineOf(slot), positionOf(slot));
  const at = positionOf(slot) - lineView.origin;
  return v128.and(
    armAtMost(chunk, BEFORE, min(REACH, roomBefore(lineView.closed, at))),
    armAtMost(chunk, AFTER, min(REACH, roomAfter(lineView.closed, at))),
  );
}
