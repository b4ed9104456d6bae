// A word's setting: a hash of it and its surroundings. States are mostly kin, so the same settings come again and again.
import { lowest, neighbours, roomAfter, roomBefore, span } from '../bits';
import { owners } from '../board';
import { lineOf, positionOf, stride } from '../slots';
import { lengths } from '../word-index';
import { filled, flanked, mix } from './frame';
import { besideIn, lineAt, openIn, stopsIn, takenIn } from './survey';

/** The room for a word across the new one is told apart up to this many cells on each side. */
const ROOM_IN_VIEW = 2;
/** The same for a word that is to follow the new one. */
const ROOM_FOR_SEQUEL = 4;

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

/** The setting, with the room that the parent's board has for a word through each letter. */
export function settingWithRoom(word: i32, slot: i32): u32 {
  const line = lineOf(slot);
  const first = lineAt((slot & 1) ^ 1, positionOf(slot));
  let hash: u32 = 0;
  for (let across = first, end = first + lengths[word]; across < end; across++) {
    const before = min(ROOM_FOR_SEQUEL, roomBefore(stopsIn[across], line));
    const after = min(ROOM_FOR_SEQUEL, roomAfter(stopsIn[across], line));
    hash = (hash * (ROOM_FOR_SEQUEL + 1) + before) * (ROOM_FOR_SEQUEL + 1) + after;
  }
  return settingOf(word, slot, hash);
}
