// The part of a child's key that depends only on where its word lies: the space that it takes, and the letters whose
// room it cuts. Along one line this is a term for the word's first cell plus a term for its last.
import { RUNS } from '../../beam/features';
import { has, highest, lowest } from '../bits';
import { takingThick, takingThin, WHOLE_WINDOW, WINDOW_ONWARD, windowAt } from './free-space';
import { viewCrossingLine } from './hope-of-letters';
import { CUT_AFTER, CUT_BEFORE, freeIn, lineAt, LINES, noteAt, openIn, placeAt, WORTH } from './survey';

const byFirst = fixedArray<f32>(LINES);
const byLast = fixedArray<f32>(LINES);
/** A window one cell on, where the cell before has just been taken. */
const SECOND_CELL = WHOLE_WINDOW & ~(1 << (RUNS - 1));

/** A footprint takes a cell from two lines, and so from three pairs of lines. `upper` is the word's own. */
function takingAlong(upper: i32, position: i32, within: i32): f32 {
  const first = windowAt(freeIn[upper], position) & within;
  const second = windowAt(freeIn[upper + 1], position) & within;
  const outer =
    takingThick(first & windowAt(freeIn[upper - 1], position)) +
    takingThick(second & windowAt(freeIn[upper + 2], position));
  return takingThin(first) + takingThin(second) + takingThick(first & second) + outer;
}

/** Two cells go from a line across the word, and from its pair with the line before. */
function takingThinAcross(crossing: i32, line: i32): f32 {
  const window = windowAt(freeIn[crossing], line);
  return takingThin(window & WHOLE_WINDOW) + takingThin((window >> 1) & SECOND_CELL);
}

function takingThickAcross(crossing: i32, line: i32): f32 {
  const window = windowAt(freeIn[crossing] & freeIn[crossing - 1], line);
  return takingThick(window & WHOLE_WINDOW) + takingThick((window >> 1) & SECOND_CELL);
}

/** No word across may cover the cell before a word or the one after. */
function changeByCap(crossingPlace: i32): f32 {
  return noteAt(CUT_AFTER, crossingPlace) + noteAt(CUT_BEFORE, crossingPlace);
}

/** A letter beside a word's end keeps its room outwards. `inward` is the step towards the other end. */
function changeBesideEnd(line: i32, position: i32, kind: i32, inward: i32): f32 {
  const place = line * LINES + position;
  return noteAt(WORTH, place) + noteAt(kind, place + inward * has(openIn[line], position));
}

/** For words that begin at the cells of `firsts` and end at those of `lasts`. */
export function viewPlaces(direction: i32, line: i32, firsts: u64, lasts: u64): void {
  const own = lineAt(direction, line);
  const crossings = lineAt(direction ^ 1, 0);
  const end = highest(lasts) + 1;
  let sum: f32 = 0;
  for (let at = lowest(firsts); at <= end; at++) {
    const space = takingThinAcross(crossings + at, line) + takingThickAcross(crossings + at, line);
    const onward = takingAlong(own, at, WINDOW_ONWARD);
    byFirst[at] = -sum - onward;
    byLast[at - 1] = sum += space + onward;
    if (at === end) break;
    const place = own * LINES + at;
    const crossing = placeAt(direction ^ 1, at, line);
    const covered = noteAt(WORTH, place) + noteAt(WORTH, place - LINES) + noteAt(WORTH, place + LINES);
    const cut = noteAt(CUT_AFTER, crossing - 1) + noteAt(CUT_BEFORE, crossing + 1);
    sum += cut - covered + viewCrossingLine(direction ^ 1, at, line);
  }
  for (; firsts !== 0; firsts &= firsts - 1) {
    const at = lowest(firsts);
    const beside = changeBesideEnd(own - 1, at, CUT_AFTER, 1) + changeBesideEnd(own + 1, at, CUT_AFTER, 1);
    const cap = noteAt(CUT_AFTER, own * LINES + at - 1) + changeByCap(placeAt(direction ^ 1, at - 1, line));
    byFirst[at] += takingAlong(own, at, WHOLE_WINDOW) + beside + cap;
  }
  for (; lasts !== 0; lasts &= lasts - 1) {
    const at = lowest(lasts);
    const beside = changeBesideEnd(own - 1, at, CUT_BEFORE, -1) + changeBesideEnd(own + 1, at, CUT_BEFORE, -1);
    const cap = noteAt(CUT_BEFORE, own * LINES + at + 1) + changeByCap(placeAt(direction ^ 1, at + 1, line));
    byLast[at] += takingThickAcross(crossings + at + 2, line) + beside + cap;
  }
}

export function changeByPlace(first: i32, last: i32): f32 {
  return byFirst[first] + byLast[last];
}
