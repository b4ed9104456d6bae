// Steers groups towards each other, where locked words lie apart and one group is required. Chance alone joins only
// groups that nearly touch. A bridge makes no open pairs and loses only its loose ends, so its steps need no mending.
import { crossings, NONE, owners, slots } from '../board';
import { dropPlacementsFrom, listing, listPlacements, placementSlots, placementWords } from '../placements';
import { ACROSS, columnOf, DOWN, rowOf, stride } from '../slots';
import { lengths, REACH } from '../word-index';
import { collectGroup, reached } from './groups';
import { eject, place, placed } from './journal';
import { BRIDGE_NOISE, DETOUR_SHARE, RETREAT_WORDS } from './parameters';
import { anyPlacedWord, anySlotOf, anyWordCrossing, below, fraction } from './random';
import { removeUncrossed } from './refill';

/** The gap of a word that reaches another group, which is less than any other. */
const JOINED = -1;

/** A word to add to the bridge, and how far from the target it would end. */
@unmanaged
class Span {
  word: i32;
  slot: i32;
  gap: i32;
}

const next = fixedRecord<Span>();

/** Adds a word where one group comes nearest to another, or takes some back. The board must hold two groups or more. */
export function extendBridge(): void {
  const member = anyPlacedWord();
  collectGroup(member);
  const tip = nearestTo(nearestTo(member, false), true);
  const target = nearestTo(tip, false);
  next.word = NONE;
  next.gap = i32.MAX_VALUE;
  // A long word offers a sample of its letters, so that the step stays short.
  for (let tries = min(REACH, lengths[tip]); tries > 0; tries--) findNext(anySlotOf(tip) ^ 1, target);
  const isCloser = next.gap < gapTo(target, tip, slots[tip]);
  if (next.word !== NONE && (isCloser || fraction() < DETOUR_SHARE)) place(next.word, next.slot);
  else retreat(tip);
}

/** Among the words inside the collected group, or those outside it. */
function nearestTo(target: i32, isInside: bool): i32 {
  let nearest = NONE;
  let least = i32.MAX_VALUE;
  for (let rank = 0; rank < placed.size; rank++) {
    const word = placed.at(rank);
    if (reached.has(word) !== isInside) continue;
    const gap = gapTo(target, word, slots[word]) + below(BRIDGE_NOISE);
    if (gap >= least) continue;
    nearest = word;
    least = gap;
  }
  assert(nearest !== NONE, 'A bridge has no other group to reach');
  return nearest;
}

function findNext(anchor: i32, target: i32): void {
  dropPlacementsFrom(0);
  listPlacements(anchor, 0, false);
  for (let k = 0; k < listing.count; k++) {
    const word = placementWords[k];
    const slot = placementSlots[k];
    const gap = crossesOtherGroup(word, slot) ? JOINED : gapTo(target, word, slot) + below(BRIDGE_NOISE);
    if (gap >= next.gap) continue;
    next.word = word;
    next.slot = slot;
    next.gap = gap;
  }
}

function crossesOtherGroup(word: i32, first: i32): bool {
  for (let k = 0; k < lengths[word]; k++) {
    const crossed: i32 = owners[(first + k * stride(first)) ^ 1];
    if (crossed !== NONE && !reached.has(crossed)) return true;
  }
  return false;
}

/** Takes back the end of a bridge that is stuck, and frees a word elsewhere in case that is what it lacks. */
function retreat(word: i32): void {
  for (let left = 1 + below(RETREAT_WORDS); left > 0 && crossings[word] === 1; left--) {
    const previous = anyWordCrossing(word);
    eject(word);
    word = previous;
  }
  const spare = anyPlacedWord();
  if (next.word === NONE && crossings[spare] === 1) eject(spare);
  removeUncrossed();
}

/** The rows plus the columns from a placed word to another word at a slot. */
function gapTo(target: i32, word: i32, slot: i32): i32 {
  const goal = slots[target];
  return (
    gapBetween(rowOf(goal >> 1), extent(target, goal, DOWN), rowOf(slot >> 1), extent(word, slot, DOWN)) +
    gapBetween(columnOf(goal >> 1), extent(target, goal, ACROSS), columnOf(slot >> 1), extent(word, slot, ACROSS))
  );
}

function extent(word: i32, slot: i32, direction: i32): i32 {
  return (slot & 1) === direction ? lengths[word] - 1 : 0;
}

function gapBetween(one: i32, oneExtent: i32, other: i32, otherExtent: i32): i32 {
  return max(0, max(one - other - otherExtent, other - one - oneExtent));
}
