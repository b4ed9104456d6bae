// The part of a child's estimate that depends on its word's letters: the potential of each, on the line that crosses
// the word there. The room at each cell is the same for all words, so it is prepared once for the line.
import { LONGEST_GAP } from '../../beam/layout';
import { has, highHalf, lowest, lowHalf, neighbours, roomAfter, roomBefore, sizeOf } from '../bits';
import { letters } from '../board';
import { LETTERS } from '../rules';
import { slotAt } from '../slots';
import {
  AFTER,
  armAtMost,
  armsAccepting,
  BEFORE,
  CHUNK,
  firstChunk,
  hookCount,
  hookText,
  text,
  textStart,
} from '../word-index';
import * as feature from './features';
import { letterClass, nothing, parameters, plus, plusIf, pointsOf, pointsOfFeature } from './model';
import { besideIn, lineAt, LINES, stopsIn, takenIn, uncrossedIn } from './notes';
import {
  adjacentFeature,
  armRoomAfter,
  armRoomBefore,
  bridgeEndFeature,
  fitsWithin,
  hookSets,
  hooksReaching,
  potentialOf,
  roomFeature,
} from './potential';

/** A cell where a new letter may come, as a word across it would see it. */
@unmanaged
class Site {
  before: i32;
  after: i32;
  ofRoom: i32;
  isBesideParallel: bool;
  /** Where the letters' usual potentials in this much room begin. */
  usualRow: i32;
  /** A bit for each letter that some word would bridge to a far end. */
  bridgedLetters: i32;
  /** What a bridge would bring, apart from the new letter's own part. */
  ofBridge: f32;
}

/** The nearest letter on one side of a site, from which a word might bridge the gap to it. */
@unmanaged
class FarEnd {
  /** Those that would reach the site. */
  hooks: v128;
  /** By the letter at the site: the hooks that agree with it. */
  accepting: StaticArray<v128>;
  gap: i32;
  ofEnd: i32;
}

/** Room for either record. */
const RECORD_BYTES: usize = 32;
const SITES = memory.data(LINES * RECORD_BYTES, 16);
const FAR_ENDS = memory.data(2 * LINES * RECORD_BYTES, 16);

function siteAt(position: i32): Site {
  assert(position < LINES && offsetof<Site>() <= RECORD_BYTES, 'A site lies outside its memory');
  return changetype<Site>(SITES + position * RECORD_BYTES);
}

/** `side` is that of the far end's arm which would reach the site. */
function farEndAt(position: i32, side: i32): FarEnd {
  assert(position < LINES && offsetof<FarEnd>() <= RECORD_BYTES, 'A far end lies outside its memory');
  return changetype<FarEnd>(FAR_ENDS + (2 * position + side) * RECORD_BYTES);
}

/** For a word from `position` on. It mirrors `valueOfLetters` in evaluation.ts. */
export function potentialOfLetters(word: i32, position: i32): f32 {
  let sum = nothing();
  let previousLive = 0;
  for (let at = textStart[word], end = textStart[word + 1]; at < end; at++, position++) {
    const site = siteAt(position);
    const letter: i32 = text[at];
    const fits = v128.andnot(fitsWithin(letter, site.before, site.after), hookSets.own[at]);
    const hasFits = v128.any_true(fits);
    if (hasFits) {
      sum = f32x4.add(sum, potentialOf(letter, fits, site.ofRoom));
      sum = plusIf(sum, adjacentFeature(letter, previousLive), previousLive !== 0);
    }
    previousLive = select(letter, 0, hasFits);
    sum = plusIf(sum, feature.letterBesideParallel(letterClass[letter]), site.isBesideParallel);
    sum = plusBridge(sum, farEndAt(position, BEFORE), letter, hasFits);
    sum = plusBridge(sum, farEndAt(position, AFTER), letter, hasFits);
  }
  return pointsOf(sum) * (1 + parameters.freshnessBonus);
}

function plusBridge(sum: v128, farEnd: FarEnd, letter: i32, hasFits: bool): v128 {
  const bridges = v128.and(farEnd.hooks, unchecked(farEnd.accepting[letter]));
  if (!v128.any_true(bridges)) return sum;
  sum = plus(plus(sum, farEnd.ofEnd), bridgeEndFeature(letter, hasFits));
  sum = plus(sum, feature.gapByBridges(farEnd.gap - 1, min(2, sizeOf(bridges))));
  // `prepareSite` counted the gap as having no bridge.
  return f32x4.sub(sum, f32x4.splat(pointsOfFeature(feature.gapByBridges(farEnd.gap - 1, 0))));
}

/** Several times as quick as `potentialOfLetters`. It mostly errs high, as it takes no word to be used up. */
export function usualPotentialOfLetters(word: i32, position: i32): f32 {
  let sum: f32 = 0;
  for (let at = textStart[word], end = textStart[word + 1]; at < end; at++, position++) {
    const letter: i32 = text[at];
    const site = siteAt(position);
    const isBridged = ((site.bridgedLetters >> letter) & 1) as f32;
    sum += usualPotentials[site.usualRow + letter] + isBridged * (site.ofBridge + usualBridgeEnds[letter]);
  }
  return sum * (1 + parameters.freshnessBonus);
}

/** Gets ready for a new letter at one cell of a line, and returns what any letter there would change. */
export function prepareSite(direction: i32, line: i32, at: i32): f32 {
  const own = lineAt(direction, line);
  const stops = stopsIn[own];
  const taken = takenIn[own];
  const site = siteAt(line);
  site.bridgedLetters = 0;
  if (has(taken | neighbours(taken), at)) {
    // The letter is crossed already, or makes an open pair.
    site.before = site.after = 0;
    site.isBesideParallel = false;
    site.usualRow = usualRowOf(0, 0);
    farEndAt(line, BEFORE).hooks = farEndAt(line, AFTER).hooks = nothing();
    return 0;
  }
  const before = (site.before = armRoomBefore(stops, taken, at));
  const after = (site.after = armRoomAfter(stops, taken, at));
  site.ofRoom = roomFeature(before, after);
  site.isBesideParallel = has(neighbours(besideIn[own]), at) !== 0;
  site.usualRow = usualRowOf(before, after);
  site.ofBridge = 0;
  const gapBefore = roomBefore(stops, at);
  const gapAfter = roomAfter(stops, at);
  return (
    prepareFarEnd(direction, line, AFTER, at - gapBefore - 1, gapBefore, after) +
    prepareFarEnd(direction, line, BEFORE, at + gapAfter + 1, gapAfter, before)
  );
}

/** For whatever lies at `at`. Returns the points of the gap if no word bridges it. */
function prepareFarEnd(direction: i32, line: i32, side: i32, at: i32, gap: i32, beyond: i32): f32 {
  const site = siteAt(line);
  const farEnd = farEndAt(line, side);
  const own = lineAt(direction, line);
  farEnd.hooks = nothing();
  if (!has(uncrossedIn[own], at) || gap > LONGEST_GAP) return 0;

  const letter: i32 = letters[slotAt(direction, line, at) >> 1];
  const isAfter = side === AFTER;
  const behind = isAfter ? armRoomBefore(stopsIn[own], takenIn[own], at) : armRoomAfter(stopsIn[own], takenIn[own], at);
  const fits = isAfter ? fitsWithin(letter, behind, gap - 1) : fitsWithin(letter, gap - 1, behind);
  farEnd.hooks = hooksReaching(letter, side, gap + 1, beyond, behind);
  farEnd.accepting = armsAccepting(firstChunk[letter], side, gap + 1);
  farEnd.gap = gap;
  farEnd.ofEnd = bridgeEndFeature(letter, v128.any_true(fits));

  const firstHook = firstChunk[letter] * CHUNK;
  const offset = select(gap + 1, -gap - 1, isAfter);
  site.bridgedLetters |=
    lettersFrom(firstHook, lowHalf(farEnd.hooks), offset) |
    lettersFrom(firstHook + CHUNK / 2, highHalf(farEnd.hooks), offset);
  const unbridged = pointsOfFeature(feature.gapByBridges(gap - 1, 0));
  const ofBridge = pointsOfFeature(farEnd.ofEnd) + pointsOfFeature(feature.gapByBridges(gap - 1, 1)) - unbridged;
  site.ofBridge = select(ofBridge, site.ofBridge, ofBridge > site.ofBridge);
  return unbridged;
}

/** A bit for each letter that lies `offset` from one of these hooks, in its word. */
function lettersFrom(firstHook: i32, hooks: u64, offset: i32): i32 {
  let found = 0;
  for (; hooks !== 0; hooks &= hooks - 1) found |= 1 << text[hookText[firstHook + lowest(hooks)] + offset];
  return found;
}

// Usual potentials: what each letter would be worth in each room if no word were used up.

/** More room than this counts as this much. */
const AMPLE_ROOM = 7;
/** LETTERS, as a power of two. */
const ROW = 32;
/** The weights change too little in this many buckets to be worth a new table. */
const BUCKETS_OF_TABLE = 16;

const usualPotentials = fixedArray<f32>((AMPLE_ROOM + 1) * (AMPLE_ROOM + 1) * ROW);
/** By letter: the mean of its value as a bridge's end, with other words to fit it and without. */
const usualBridgeEnds = fixedArray<f32>(LETTERS);

@unmanaged
class UsualTable {
  /** Which stretch of buckets it was made for. */
  stretch: i32;
}

const usualTable = fixedRecord<UsualTable>();

function usualRowOf(before: i32, after: i32): i32 {
  return (min(AMPLE_ROOM, before) * (AMPLE_ROOM + 1) + min(AMPLE_ROOM, after)) * ROW;
}

export function forgetUsualPotentials(): void {
  usualTable.stretch = -1;
}

export function tabulateUsualPotentials(bucket: i32): void {
  if (usualTable.stretch === bucket / BUCKETS_OF_TABLE) return;
  usualTable.stretch = bucket / BUCKETS_OF_TABLE;
  for (let letter = 1; letter < LETTERS; letter++) if (hookCount[letter] > 0) tabulateLetter(letter);
}

function tabulateLetter(letter: i32): void {
  const chunk = firstChunk[letter];
  for (let before = 0; before <= AMPLE_ROOM; before++) {
    for (let after = 0; after <= AMPLE_ROOM; after++) {
      const fits = v128.and(armAtMost(chunk, BEFORE, before), armAtMost(chunk, AFTER, after));
      const points = v128.any_true(fits) ? pointsOf(potentialOf(letter, fits, roomFeature(before, after))) : 0;
      usualPotentials[usualRowOf(before, after) + letter] = points;
    }
  }
  const withFits = pointsOfFeature(bridgeEndFeature(letter, true));
  usualBridgeEnds[letter] = (withFits + pointsOfFeature(bridgeEndFeature(letter, false))) / 2;
}
