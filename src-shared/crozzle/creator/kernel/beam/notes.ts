// What the evaluation of a parent notes on its way, so that its children can be estimated without laying their words.
import { neighbours } from '../bits';
import { MOST_WORDS } from '../word-index';

/** Lines of one direction, and cells of one line. */
export const LINES = 64;
const PLACES = 2 * LINES * LINES;

/** A line's index in the masks below. */
export function lineAt(direction: i32, line: i32): i32 {
  return direction * LINES + line;
}

/** A place is a cell as seen along one direction. */
export function placeAt(direction: i32, line: i32, position: i32): i32 {
  return lineAt(direction, line) * LINES + position;
}

/** Cells with a letter. */
export const takenIn = fixedArray<u64>(2 * LINES);
/** Empty cells beside a parallel word, where a letter would make an open pair. */
export const besideIn = fixedArray<u64>(2 * LINES);
/** Cells at which a word must stop if it is to cross nothing more and make no open pair. */
export const stopsIn = fixedArray<u64>(2 * LINES);
/** Letters that a word along the line may cross. */
export const uncrossedIn = fixedArray<u64>(2 * LINES);
/** Those of them through which a word fits alone. */
export const liveIn = fixedArray<u64>(2 * LINES);
/** Cells outside all footprints. */
export const freeIn = fixedArray<u64>(2 * LINES);

// The kinds of note. They share one array, so that one list can say what to clear.
/** By place: what the letter there adds to the evaluation. */
export const POTENTIAL = 0;
/** By place: the change if words through the letter before it could no longer cover this cell. */
export const BLOCK_AFTER = POTENTIAL + PLACES;
/** The same for the letter after it. */
export const BLOCK_BEFORE = BLOCK_AFTER + PLACES;
/** By place of a letter, or of a gap's first cell: one more than the number of the only word that fits there. */
export const ONLY_FIT = BLOCK_BEFORE + PLACES;
/** By the same place: the points that are lost if that word is laid elsewhere. */
export const AT_STAKE = ONLY_FIT + PLACES;
/** By word: the sum of those. */
export const RELIANCE = AT_STAKE + PLACES;

const notes = fixedArray<f32>(RELIANCE + MOST_WORDS);
/** More than the mean of any grid. */
const NOTES_OF_PLACE = 8;
const noted = fixedArray<i32>(NOTES_OF_PLACE * PLACES);

@unmanaged
class Journal {
  length: i32;
}

const journal = fixedRecord<Journal>();

export function noteAt(kind: i32, place: i32): f32 {
  return notes[kind + place];
}

export function addNote(kind: i32, place: i32, points: f32): void {
  noted[journal.length++] = kind + place;
  notes[kind + place] += points;
}

export function clearNotes(): void {
  for (let k = 0; k < journal.length; k++) notes[noted[k]] = 0;
  journal.length = 0;
}

/** The letters of a line through which a word may fit: alone, on to a later letter, or with an open pair. */
export function anchorsIn(line: i32): u64 {
  const uncrossed = uncrossedIn[line];
  const bridgeable = leadingTo(uncrossed, ~stopsIn[line] | besideIn[line]);
  return uncrossed & (liveIn[line] | bridgeable | neighbours(besideIn[line]));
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
