// The part of a child's key that depends on its word's letters: what each promises on the line that crosses it there.
import { INDEBTED_BY_CLASS, TALLIES } from '../../beam/features';
import { has, highHalf, lowest, lowHalf, neighbours, roomAfter, roomBefore, sizeOf } from '../bits';
import { letters } from '../board';
import { slotAt } from '../slots';
import { AFTER, armsAccepting, BEFORE, CHUNK, firstChunk, hookText, text, textStart } from '../word-index';
import { freshFactor } from './freshness';
import { rivalFeature } from './open-letters';
import {
  armRoomAfter,
  armRoomBefore,
  bridgedFeature,
  hooksReaching,
  hooksWithin,
  pairFeature,
  roomsFeature,
  valueOfFits,
} from './promise';
import { besideIn, lineAt, LINES, openIn, stopsIn, takenIn } from './survey';
import { usualBridges, usualPromises } from './usual-promise';
import { nothing, plus, plusIf, pointsOf, pointsOfFeature } from './weights';
import { letterClass, ownHooks } from './words';

/** The nearest letter on one side of a cell, as the far end of a bridge. */
@unmanaged
class Pier {
  hooks: v128;
  /** The hooks that can live with each letter in the cell. */
  accepting: StaticArray<v128>;
  gap: i32;
  feature: i32;
}

/** A cell of the line in view, as a word across it would see it. */
@unmanaged
class Site {
  before: i32;
  after: i32;
  ofRooms: i32;
  isIndebted: bool;
  /** By letter: its usual promise in this much room. */
  usual: StaticArray<f32>;
  /** What a bridge would bring, apart from the new letter's own part. */
  ofBridge: f32;
  /** A bit for each letter that some word would bridge to a pier. */
  bridged: i32;
}

const PIER_BYTES = 32;
const SITE_BYTES = 32;
const PIERS = memory.data(2 * LINES * PIER_BYTES, 16);
const SITES = memory.data(LINES * SITE_BYTES, 16);

function siteAt(position: i32): Site {
  return changetype<Site>(SITES + position * SITE_BYTES);
}

/** `side` is that of the pier's arm which would reach the cell. */
function pierAt(position: i32, side: i32): Pier {
  return changetype<Pier>(PIERS + (2 * position + side) * PIER_BYTES);
}

/** A bit for each letter that lies `offset` from one of these hooks, in its word. */
function lettersFrom(firstHook: i32, hooks: u64, offset: i32): i32 {
  let found = 0;
  for (; hooks !== 0; hooks &= hooks - 1) found |= 1 << text[hookText[firstHook + lowest(hooks)] + offset];
  return found;
}

/** Returns the change for a pair that no word bridges. */
function viewPier(direction: i32, line: i32, side: i32, at: i32, gap: i32, beyond: i32): f32 {
  const pier = pierAt(line, side);
  const own = lineAt(direction, line);
  pier.hooks = nothing();
  if (!has(openIn[own], at) || gap > TALLIES) return 0;
  const letter: i32 = letters[slotAt(direction, line, at) >> 1];
  const isAfter = side === AFTER;
  const behind = isAfter ? armRoomBefore(stopsIn[own], takenIn[own], at) : armRoomAfter(stopsIn[own], takenIn[own], at);
  const fits = isAfter ? hooksWithin(letter, behind, gap - 1) : hooksWithin(letter, gap - 1, behind);
  pier.hooks = hooksReaching(letter, side, gap + 1, beyond, behind);
  pier.accepting = armsAccepting(firstChunk[letter], side, gap + 1);
  pier.gap = gap;
  const firstHook = firstChunk[letter] * CHUNK;
  const offset = select(gap + 1, -gap - 1, isAfter);
  siteAt(line).bridged |=
    lettersFrom(firstHook, lowHalf(pier.hooks), offset) |
    lettersFrom(firstHook + CHUNK / 2, highHalf(pier.hooks), offset);
  pier.feature = bridgedFeature(letter, v128.any_true(fits));
  const unbridged = pointsOfFeature(pairFeature(gap));
  const ofBridge = pointsOfFeature(pier.feature) + pointsOfFeature(pairFeature(gap) + 1) - unbridged;
  siteAt(line).ofBridge = select(ofBridge, siteAt(line).ofBridge, ofBridge > siteAt(line).ofBridge);
  return unbridged;
}

/** Gets ready for new letters at one cell of a line, and returns what any of them would change. */
export function viewCrossingLine(direction: i32, line: i32, at: i32): f32 {
  const own = lineAt(direction, line);
  const stops = stopsIn[own];
  const taken = takenIn[own];
  const site = siteAt(line);
  site.bridged = 0;
  if (has(taken | neighbours(taken), at)) {
    site.before = site.after = 0;
    site.isIndebted = false;
    site.usual = usualPromises(0, 0);
    pierAt(line, BEFORE).hooks = pierAt(line, AFTER).hooks = nothing();
    return 0;
  }
  const before = (site.before = armRoomBefore(stops, taken, at));
  const after = (site.after = armRoomAfter(stops, taken, at));
  site.usual = usualPromises(before, after);
  site.ofBridge = 0;
  site.ofRooms = roomsFeature(before, after);
  site.isIndebted = has(neighbours(besideIn[own]), at) !== 0;
  const gapBefore = roomBefore(stops, at);
  const gapAfter = roomAfter(stops, at);
  return (
    viewPier(direction, line, AFTER, at - gapBefore - 1, gapBefore, after) +
    viewPier(direction, line, BEFORE, at + gapAfter + 1, gapAfter, before)
  );
}

function plusBridge(sum: v128, position: i32, side: i32, letter: i32, hasFits: bool): v128 {
  const pier = pierAt(position, side);
  const bridges = v128.and(pier.hooks, unchecked(pier.accepting[letter]));
  if (!v128.any_true(bridges)) return sum;
  const unbridged = pairFeature(pier.gap);
  sum = plus(plus(sum, pier.feature), bridgedFeature(letter, hasFits));
  return f32x4.sub(plus(sum, unbridged + min(2, sizeOf(bridges))), f32x4.splat(pointsOfFeature(unbridged)));
}

/** Several times as quick as `changeByLetters`. It mostly errs high, as it takes no word to be used up. */
export function usualChangeByLetters(word: i32, position: i32): f32 {
  let sum: f32 = 0;
  for (let at = textStart[word], end = textStart[word + 1]; at < end; at++, position++) {
    const letter: i32 = text[at];
    const site = siteAt(position);
    sum +=
      unchecked(site.usual[letter]) + (((site.bridged >> letter) & 1) as f32) * (site.ofBridge + usualBridges[letter]);
  }
  return sum * freshFactor;
}

export function changeByLetters(word: i32, position: i32): f32 {
  let sum = nothing();
  let rival = 0;
  for (let at = textStart[word], end = textStart[word + 1]; at < end; at++, position++) {
    const site = siteAt(position);
    const letter: i32 = text[at];
    const fits = v128.andnot(hooksWithin(letter, site.before, site.after), ownHooks[at]);
    const hasFits = v128.any_true(fits);
    if (hasFits) {
      sum = plusIf(f32x4.add(sum, valueOfFits(letter, fits, site.ofRooms)), rivalFeature(letter, rival), rival !== 0);
    }
    rival = select(letter, 0, hasFits);
    sum = plusIf(sum, INDEBTED_BY_CLASS + letterClass[letter], site.isIndebted);
    sum = plusBridge(plusBridge(sum, position, BEFORE, letter, hasFits), position, AFTER, letter, hasFits);
  }
  return pointsOf(sum) * freshFactor;
}
