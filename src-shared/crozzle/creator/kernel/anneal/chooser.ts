// Picks one placement through an anchor: the best by merit, after noise.
import { NONE } from '../board';
import {
  dropPlacementsFrom,
  listing,
  listPlacements,
  placementMerits,
  placementOpenPairs,
  placementSlots,
  placementWords,
} from '../placements';
import { homes } from './journal';
import { unit, wordMerit } from './prices';
import { below, noise } from './random';
import { DEBT_CHARGE, NOISE, RETURN_CHARGE } from './tuning';

export let chosenWord = NONE;
export let chosenSlot = NONE;
export let chosenDebts = 0;
export let chosenMerit: f32 = 0;

export function choose(anchor: i32, maxDebts: i32): bool {
  dropPlacementsFrom(0);
  listPlacements(anchor, maxDebts, false);
  if (listing.count === 0) return false;
  const firstSample = below(noise.length - listing.count);
  let best = 0;
  let bestMerit = -f32.MAX_VALUE;
  for (let k = 0; k < listing.count; k++) {
    const merit = meritOf(k) + unit * NOISE * noise[firstSample + k];
    best = select(k, best, merit > bestMerit);
    bestMerit = select(merit, bestMerit, merit > bestMerit);
  }
  chosenWord = placementWords[best];
  chosenSlot = placementSlots[best];
  chosenDebts = placementOpenPairs[best];
  chosenMerit = bestMerit;
  return true;
}

function meritOf(placement: i32): f32 {
  const word = placementWords[placement];
  const forReturn = select<f32>(RETURN_CHARGE, 0, homes[word] === placementSlots[placement]);
  const forDebts = DEBT_CHARGE * (placementOpenPairs[placement] as f32);
  return wordMerit[word] + placementMerits[placement] - unit * (forReturn + forDebts);
}
