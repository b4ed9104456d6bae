// Remembers how far the children that came of laying a word lay above its hope: its lift. States are mostly kin, so a
// word is tried among the same neighbours again and again, and what came of it before tells far more than its hope.
import { lowest, neighbours, span } from '../bits';
import { owners } from '../board';
import { lineOf, positionOf, stride } from '../slots';
import { lengths } from '../word-index';
import { filled, flanked, mix } from './frame';
import { besideIn, lineAt, openIn, stopsIn, takenIn } from './survey';

/** A wide pass meets more settings than this, but a larger table loses in the cache what it gains. */
const TABLE_BITS = 18;
/** An entry is a lift, and then the rest of a hash. */
const TAG = 2;
const ENTRY_BYTES = 4;
const TABLE = memory.data(ENTRY_BYTES << TABLE_BITS, 16);
const STEPS_OF_POINT: f32 = 64;
/** A lift beyond this comes of a floor that is not yet known, and teaches nothing. */
const MOST_POINTS: f32 = 500;

/** When a try comes to nothing, this part is kept of what the lift had to spare. */
const PART_KEPT: f32 = 0.8;
/** A word that is passed over gains this part of the margin, so that it is tried again in the end. */
const PART_REGAINED: f32 = 0.01;
/** The room for a word across the new one is told apart up to this many cells on each side. */
const ROOM_IN_VIEW = 2;

let margin: f32 = 0;
export let remembersLifts = false;

export function tuneLifts(liftMargin: f32): void {
  margin = liftMargin;
  remembersLifts = isFinite(liftMargin);
}

function hashWith(hash: u32, value: i32): u32 {
  return mix(hash) + value;
}

function ownersAt(slot: i32): i32 {
  const aside = stride(slot ^ 1);
  return ((owners[slot ^ 1] as i32) << 20) + ((owners[slot - aside] as i32) << 10) + (owners[slot + aside] as i32);
}

/** A hash of the word, and of those that it crosses or lies beside. `earlier` is that of the words laid to get here. */
export function settingOf(word: i32, slot: i32, earlier: u32): u32 {
  const start = positionOf(slot);
  const touching = filled(slot & 1, lineOf(slot)) | flanked(slot & 1, lineOf(slot));
  let hash = hashWith(earlier, word);
  for (let cells = (touching & span(start, lengths[word])) >> start; cells !== 0; cells &= cells - 1) {
    hash = hashWith(hash + lowest(cells), ownersAt(slot + lowest(cells) * stride(slot)));
  }
  return mix(hash);
}

/** For a word on the parent's own board: a hash of the open letters beside it, and of the room for words to join them. */
export function roomAround(word: i32, slot: i32): u32 {
  const start = positionOf(slot);
  const own = lineAt(slot & 1, lineOf(slot));
  const cells = span(start, lengths[word]);
  let hash = hashWith(((openIn[own - 1] & cells) >> start) as u32, ((openIn[own + 1] & cells) >> start) as i32);
  const joints = cells & (neighbours(takenIn[own] & cells) | besideIn[own]) & ~takenIn[own];
  for (let left = joints; left !== 0; left &= left - 1) {
    const across = lineAt((slot & 1) ^ 1, lowest(left));
    const shut = (stopsIn[across] & ~besideIn[across]) >> (lineOf(slot) - ROOM_IN_VIEW);
    hash = hashWith(hash, (shut & span(0, 2 * ROOM_IN_VIEW + 1)) as i32);
  }
  return hash;
}

function entryOf(setting: u32): usize {
  return TABLE + (setting & ((1 << TABLE_BITS) - 1)) * ENTRY_BYTES;
}

/** Never 0, as in an entry that is not yet written. */
function tagOf(setting: u32): u16 {
  return ((setting >> TABLE_BITS) + 1) as u16;
}

/** The most that may be expected in this setting, or `guess` if it is new. */
export function expectedLift(setting: u32, guess: f32): f32 {
  const entry = entryOf(setting);
  return load<u16>(entry, TAG) === tagOf(setting) ? (load<i16>(entry) as f32) / STEPS_OF_POINT : guess;
}

function remember(setting: u32, lift: f32): void {
  if (remembersLifts && abs(lift) < MOST_POINTS) {
    store<i16>(entryOf(setting), nearest(lift * STEPS_OF_POINT) as i32 as i16);
    store<u16>(entryOf(setting), tagOf(setting), TAG);
  }
}

export function notePassedOver(setting: u32, expected: f32): void {
  remember(setting, expected + PART_REGAINED * margin);
}

/** `needed` is the lift that reaches the floor, and `lead` how far the best child lay above its own. */
export function noteTried(setting: u32, expected: f32, needed: f32, lead: f32): void {
  remember(setting, needed + max(lead + margin, PART_KEPT * (expected - needed) - margin));
}
