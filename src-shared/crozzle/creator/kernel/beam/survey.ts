// What the evaluation of a parent notes on its way, so that each child's key can be told without laying its word.
import { count, neighbours, span } from '../bits';
import { MOST_WORDS } from '../word-index';
import { stage } from './frame';

/** Lines of one direction, and cells of one line. */
export const LINES = 64;
const PLACES = 2 * LINES * LINES;

// Masks by line: cells at which a word that crosses nothing more must stop, cells with a letter, empty ones beside a
// parallel word, uncrossed letters, those of them through which a word fits alone, and cells outside all footprints.
export const stopsIn = fixedArray<u64>(2 * LINES);
export const takenIn = fixedArray<u64>(2 * LINES);
export const besideIn = fixedArray<u64>(2 * LINES);
export const openIn = fixedArray<u64>(2 * LINES);
export const liveIn = fixedArray<u64>(2 * LINES);
export const freeIn = fixedArray<u64>(2 * LINES);

// Points by place, each kind from its own start.
/** What the letter there promises. */
export const WORTH = 0;
/** The change if words through the letter before could no longer cover this cell, and those through the one after. */
export const CUT_AFTER = WORTH + PLACES;
export const CUT_BEFORE = CUT_AFTER + PLACES;
/** Not points: one more than the only word that fits through the letter. */
export const SOLE_WORD = CUT_BEFORE + PLACES;
/** By word: the promise of the letters through which no other fits. */
export const RELIANCE = SOLE_WORD + PLACES;

const NOTES = memory.data((RELIANCE + MOST_WORDS) * sizeof<f32>(), 16);
/** No place is noted more often than this. */
const NOTES_OF_PLACE = 8;
const noted = fixedArray<i32>(NOTES_OF_PLACE * PLACES);
let noteCount = 0;

export function lineAt(direction: i32, line: i32): i32 {
  return direction * LINES + line;
}

export function placeAt(direction: i32, line: i32, position: i32): i32 {
  return lineAt(direction, line) * LINES + position;
}

/** For a word of this length from `start` on, in the line at `at`. */
export function stageAfter(at: i32, start: i32, length: i32): i32 {
  const cells = span(start, length + 1);
  return stage() + 1 + count(cells & freeIn[at]) + count(cells & freeIn[at + 1]);
}

/** The cells from which an unbroken run of `clear` ones leads on to one of `targets`, up to 16 cells away. */
function leadingTo(targets: u64, clear: u64): u64 {
  let found = targets >> 1;
  for (let step: u64 = 1, run = clear >> 1; step <= 8; step <<= 1) {
    found |= run & (found >> step);
    run &= run >> step;
  }
  return found;
}

/** The letters through which a word may fit: alone, on to a later letter, or by a debt. */
export function anchorsIn(at: i32): u64 {
  const open = openIn[at];
  return open & (liveIn[at] | leadingTo(open, ~stopsIn[at] | besideIn[at]) | neighbours(besideIn[at]));
}

export function noteAt(kind: i32, place: i32): f32 {
  return load<f32>((kind + place) << 2, NOTES);
}

export function addNote(kind: i32, place: i32, points: f32): void {
  noted[noteCount++] = kind + place;
  store<f32>((kind + place) << 2, noteAt(kind, place) + points, NOTES);
}

export function clearNotes(): void {
  for (let k = 0; k < noteCount; k++) store<f32>(noted[k] << 2, 0, NOTES);
  noteCount = 0;
}
