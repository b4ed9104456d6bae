// A word's setting: a hash of it and its surroundings. States are mostly kin, so the same settings come again and again.
// The hash is a polynomial over the word's cells, so one walk along a line serves all the words that could lie in it.
import { has, lowest, neighbours, roomAfter, roomBefore, span } from '../bits';
import { owners } from '../board';
import { lineOf, positionOf, slotAt, stride } from '../slots';
import { lengths } from '../word-index';
import { filled, flanked, mix } from './frame';
import { besideIn, lineAt, LINES, openIn, stopsIn, takenIn } from './survey';

/** The room for a word across the new one is told apart up to this many cells on each side. */
const ROOM_FOR_LIFT = 2;
/** The same for a word that is to follow the new one. */
const ROOM_FOR_SEQUEL = 4;
/** Any large odd numbers. */
const BASE: u32 = 0x9e3779b1;
const WORD_FACTOR: u32 = 0x2545f491;

const powers = fixedArray<u32>(LINES);
for (let exponent = 0, power: u32 = 1; exponent < LINES; exponent++, power *= BASE) powers[exponent] = power;
/** By position in the line in view: the hash of the cells before it. */
const upToForLift = fixedArray<u32>(LINES);
const upToForSequel = fixedArray<u32>(LINES);

/** A hash of the words that a letter there would cross or lie beside. */
function ownersAt(slot: i32): u32 {
  const aside = stride(slot ^ 1);
  const crossed: i32 = owners[slot ^ 1];
  return mix((crossed << 20) + ((owners[slot - aside] as i32) << 10) + (owners[slot + aside] as i32));
}

/** The open letters beside the cell, and at one of `joints` the room for a word to join them. */
function roomForLift(direction: i32, line: i32, at: i32, joints: u64): u32 {
  const own = lineAt(direction, line);
  const across = lineAt(direction ^ 1, at);
  const shut = ((stopsIn[across] & ~besideIn[across]) >> (line - ROOM_FOR_LIFT)) & span(0, 2 * ROOM_FOR_LIFT + 1);
  return ((shut as i32) & -has(joints, at)) * 4 + has(openIn[own - 1], at) * 2 + has(openIn[own + 1], at);
}

function roomForSequel(direction: i32, line: i32, at: i32): u32 {
  const stops = stopsIn[lineAt(direction ^ 1, at)];
  const before = min(ROOM_FOR_SEQUEL, roomBefore(stops, line));
  return before * (ROOM_FOR_SEQUEL + 1) + min(ROOM_FOR_SEQUEL, roomAfter(stops, line));
}

/** For words within `first` to `last` of a line of the parent. */
export function viewSettings(direction: i32, line: i32, first: i32, last: i32): void {
  const own = lineAt(direction, line);
  const joints = (neighbours(takenIn[own]) | besideIn[own]) & ~takenIn[own];
  let forLift: u32 = (upToForLift[first] = 0);
  let forSequel: u32 = (upToForSequel[first] = 0);
  for (let at = first, slot = slotAt(direction, line, first); at <= last; at++, slot += stride(slot)) {
    const words = ownersAt(slot);
    upToForLift[at + 1] = forLift = forLift * BASE + words + roomForLift(direction, line, at, joints);
    upToForSequel[at + 1] = forSequel = forSequel * BASE + words + roomForSequel(direction, line, at);
  }
}

function settingFrom(ofCells: u32, word: i32): u32 {
  return mix(ofCells * BASE + word * WORD_FACTOR);
}

function settingInView(upTo: StaticArray<u32>, word: i32, start: i32): u32 {
  return settingFrom(upTo[start + lengths[word]] - upTo[start] * powers[lengths[word]], word);
}

export function settingForLift(word: i32, start: i32): u32 {
  return settingInView(upToForLift, word, start);
}

export function settingForSequel(word: i32, start: i32): u32 {
  return settingInView(upToForSequel, word, start);
}

/** For the lift of a later word of a chain. `earlier` is the setting of the word before it. */
export function settingOfPayer(word: i32, slot: i32, earlier: u32): u32 {
  const start = positionOf(slot);
  const touching = filled(slot & 1, lineOf(slot)) | flanked(slot & 1, lineOf(slot));
  let hash = earlier;
  for (let cells = (touching & span(start, lengths[word])) >> start; cells !== 0; cells &= cells - 1) {
    hash = (hash * BASE + lowest(cells)) * BASE + ownersAt(slot + lowest(cells) * stride(slot));
  }
  return settingFrom(hash, word);
}

/** For the sequel of a word that is on the board. The room is still the parent's. */
export function settingOfLaid(word: i32, slot: i32): u32 {
  const line = lineOf(slot);
  let hash: u32 = 0;
  for (let at = positionOf(slot), end = at + lengths[word]; at < end; at++, slot += stride(slot)) {
    hash = hash * BASE + ownersAt(slot) + roomForSequel(slot & 1, line, at);
  }
  return settingFrom(hash, word);
}
