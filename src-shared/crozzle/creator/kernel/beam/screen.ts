// Drops about half of the listed placements on a first guess, before their line is viewed for hopes.
import {
  dropPlacementsFrom,
  listing,
  movePlacement,
  placementMerits,
  placementOpenPairs,
  placementSlots,
  placementWords,
} from '../placements';
import { lineOf, positionOf } from '../slots';
import { lengths, ownPoints } from '../word-index';
import { floorAt } from './children';
import { parentKeyAt } from './evaluation';
import { side } from './frame';
import { beatsBest } from './hope';
import { lineAt, stageAfter } from './survey';
import { amplePromises } from './usual-promise';
import { prices } from './words';

/** The rest of a crossing's points was promised already. */
const PART_OF_CROSSINGS: f32 = 0.6;
/** Few of a word's letters get ample room. */
const PART_OF_PROMISE: f32 = 0.7;

let leastLead: f32 = 0;

export function tuneScreen(guessLead: f32): void {
  leastLead = guessLead;
}

/** Keeps a word with debts whatever the guess, and one that would make the best crozzle. All lie on one line. */
export function screenPlacements(): void {
  const direction = placementSlots[0] & 1;
  const line = lineAt(direction, lineOf(placementSlots[0]));
  let kept = 0;
  for (let placement = 0, end = listing.count; placement < end; placement++) {
    const word = placementWords[placement];
    const childStage = stageAfter(line, positionOf(placementSlots[placement]), lengths[word]);
    const ofWord = (ownPoints[word] as f32) + prices[word] + PART_OF_PROMISE * amplePromises[word];
    const guess = parentKeyAt(childStage) + ofWord + PART_OF_CROSSINGS * placementMerits[placement];
    // Numbers, since a branch on these would be mispredicted half the time.
    const isHopeful = (guess > floorAt(childStage) + leastLead) as i32;
    const isExempt = ((placementOpenPairs[placement] > 0) as i32) | (beatsBest(placement) as i32);
    movePlacement(placement, kept);
    kept += (isHopeful | isExempt) & ((lengths[word] <= side[direction]) as i32);
  }
  dropPlacementsFrom(kept);
}
