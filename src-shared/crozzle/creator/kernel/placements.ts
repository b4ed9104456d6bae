// Lists the ways to lay a free word through an anchor: a slot whose letter belongs only to a word across it.
import { bit, count, has, highHalf, lowest, lowHalf, neighbours, roomAfter, roomBefore, span } from './bits';
import { crossings, freeHooks, letters, owners } from './board';
import { debtsOf, isCrossable, staysInside } from './fit';
import { LETTERS, maxCrossings } from './level';
import { beside, closed, origin, taken, viewLine } from './line';
import { isPayable } from './payers';
import { lineOf, positionOf, stride } from './slots';
import {
  AFTER,
  armAccepts,
  armAtMost,
  BEFORE,
  CHUNK,
  firstChunk,
  hookOffset,
  hookWord,
  lengths,
  letterOf,
  REACH,
} from './word-index';

export const MOST_PLACEMENTS = 4096;
/** One anchor's listing ends after this many placements, or this much effort, so that long lists stay quick. */
const LISTED_AT_ANCHOR = 128;
const EFFORT_AT_ANCHOR = 4000;

/** Listings are stacked, so that a search can go deeper and come back to them. */
export let placementCount = 0;
export const placementWords = fixedArray<i32>(MOST_PLACEMENTS);
export const placementSlots = fixedArray<i32>(MOST_PLACEMENTS);
export const placementDebts = fixedArray<i32>(MOST_PLACEMENTS);
/** The sum of `crossingMerit` over the letters crossed. */
export const placementMerits = fixedArray<f32>(MOST_PLACEMENTS);
/** Set by the search. */
export const crossingMerit = fixedArray<f32>(LETTERS);
/** Roughly the hooks and cells looked at so far. It wraps around, so only differences count. */
export let listingEffort = 0;

let rotation = 0;
// The anchor in hand, and its line's masks, which judging a debt would overwrite in `line`.
let anchor = 0;
let anchorBit = 0;
let lineLetters: u64 = 0;
let lineDebts: u64 = 0;
let debtsAllowed = 0;

export function dropPlacementsFrom(first: i32): void {
  placementCount = first;
}

export function movePlacement(from: i32, to: i32): void {
  placementWords[to] = placementWords[from];
  placementSlots[to] = placementSlots[from];
  placementDebts[to] = placementDebts[from];
  placementMerits[to] = placementMerits[from];
}

function slotOfBit(at: i32): i32 {
  return anchor + (at - anchorBit) * stride(anchor);
}

/** Debts are taken on only in a row from a crossing: any other arises by laying the words in another order. */
function debtsWithinReach(open: u64, maxDebts: i32): u64 {
  let cells: u64 = 0;
  for (let debt = 0; debt < maxDebts; debt++) cells = beside & neighbours(open | cells);
  return cells;
}

/** The letters among `cells` whose words may take no further crossing, and those in one run with them. */
function saturated(cells: u64): u64 {
  let found: u64 = 0;
  for (; cells !== 0; cells &= cells - 1) {
    if (crossings[owners[slotOfBit(lowest(cells)) ^ 1]] >= maxCrossings) found |= cells & -cells;
  }
  for (let more = found; more !== 0; found |= more) more = neighbours(more) & taken & ~found;
  return found;
}

function hooksThatFit(chunk: i32, before: i32, after: i32): v128 {
  let hooks = v128.and(freeHooks[chunk], v128.and(armAtMost(chunk, BEFORE, before), armAtMost(chunk, AFTER, after)));
  const others = lineLetters & span(anchorBit - before, before + after + 1) & ~bit(anchorBit);
  for (let cells = others; cells !== 0; cells &= cells - 1) {
    const at = lowest(cells);
    const side = select(AFTER, BEFORE, at > anchorBit);
    hooks = v128.and(hooks, armAccepts(chunk, side, abs(at - anchorBit), letters[slotOfBit(at) >> 1]));
  }
  return hooks;
}

/** With `isFirstCrossing`, a word that crosses an earlier letter of the line is left to that letter's listing. */
export function listPlacements(slot: i32, maxDebts: i32, isFirstCrossing: bool): void {
  if (!isCrossable(slot)) return;
  viewLine(slot & 1, lineOf(slot), positionOf(slot));
  anchor = slot;
  anchorBit = positionOf(slot) - origin;
  debtsAllowed = maxDebts;
  lineLetters = taken;
  lineDebts = debtsWithinReach(taken & ~closed, maxDebts);
  let barred = isFirstCrossing ? taken & (bit(anchorBit) - 1) : 0;
  if (maxCrossings < REACH) barred |= saturated(taken & ~closed);
  const stops = closed | (beside & ~lineDebts) | barred | neighbours(barred);
  if (has(stops, anchorBit)) return;
  listHooks(min(REACH, roomBefore(stops, anchorBit)), min(REACH, roomAfter(stops, anchorBit)));
}

function listHooks(before: i32, after: i32): void {
  const letter = letters[anchor >> 1];
  const first = firstChunk[letter];
  const chunks = firstChunk[letter + 1] - first;
  const full = min(placementCount + LISTED_AT_ANCHOR, MOST_PLACEMENTS - CHUNK);
  const effortBefore = listingEffort++;
  // A listing that is cut short must not always miss the same words.
  let chunk = chunks > 1 ? first + ((rotation++ & 0xffff) % chunks) : first;
  for (
    let left = chunks;
    left > 0 && placementCount < full && listingEffort - effortBefore < EFFORT_AT_ANCHOR;
    left--
  ) {
    const hooks = hooksThatFit(chunk, before, after);
    offerEach(chunk * CHUNK, lowHalf(hooks));
    offerEach(chunk * CHUNK + CHUNK / 2, highHalf(hooks));
    if (++chunk === first + chunks) chunk = first;
  }
}

function offerEach(firstHook: i32, hooks: u64): void {
  listingEffort += count(hooks);
  for (; hooks !== 0; hooks &= hooks - 1) {
    const hook = firstHook + lowest(hooks);
    const word: i32 = hookWord[hook];
    const offset: i32 = hookOffset[hook];
    if (max(offset, lengths[word] - 1 - offset) < REACH) offer(word, anchorBit - offset);
    else offerLong(word, offset);
  }
}

function offer(word: i32, start: i32): void {
  const cells = span(start, lengths[word]);
  const debts = count(cells & lineDebts);
  if (debts > debtsAllowed || count(cells & (lineDebts | lineLetters)) > maxCrossings) return;
  for (let owed = cells & lineDebts; owed !== 0; owed &= owed - 1) {
    if (!isPayable(slotOfBit(lowest(owed)) ^ 1, letterOf(word, lowest(owed) - start))) return;
  }
  let merit: f32 = 0;
  for (let crossed = cells & lineLetters; crossed !== 0; crossed &= crossed - 1) {
    merit += crossingMerit[letterOf(word, lowest(crossed) - start)];
  }
  addPlacement(word, slotOfBit(start), debts, merit);
}

/** The sets say nothing of what lies beyond their reach, so such a word is tried cell by cell. */
function offerLong(word: i32, offset: i32): void {
  const step = stride(anchor);
  const first = anchor - offset * step;
  listingEffort += lengths[word];
  if (!staysInside(word, anchor, offset) || debtsOf(word, first) !== 0) return;
  let merit: f32 = 0;
  for (let k = 0; k < lengths[word]; k++) merit += crossingMerit[letters[(first + k * step) >> 1]];
  addPlacement(word, first, 0, merit);
}

function addPlacement(word: i32, slot: i32, debts: i32, merit: f32): void {
  const at = placementCount++;
  placementWords[at] = word;
  placementSlots[at] = slot;
  placementDebts[at] = debts;
  placementMerits[at] = merit;
}
