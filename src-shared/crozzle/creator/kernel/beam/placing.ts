// Tries listed placements: one without debts is handed over unlaid, and one with debts begins a chain.
import { board } from '../board';
import {
  dropPlacementsFrom,
  listing,
  MOST_PLACEMENTS,
  placementOpenPairs,
  placementSlots,
  placementWords,
} from '../placements';
import { positionOf } from '../slots';
import { cornersOf, followUp, followUpReach, layAndPay } from './chains';
import { addWord, floorAt, hasRoomForChild, keyWithSequel, nicheAfter, noteSetting, recordIfBest } from './children';
import { chargeOfNiche, countInNiche } from './crowding';
import { pop, push } from './frame';
import { beatsBest, gainOf, hopeWithoutLetters, stageOfChild, usesSettings, viewLineForHope } from './hope';
import { changeByLetters, usualChangeByLetters } from './hope-of-letters';
import { fetchLift } from './lifts';
import { screenPlacements } from './screen';
import { fetchSequel, heedsSequels, noteInSequel } from './sequels';
import { settingForLift, settingForSequel } from './settings';

/** A placement that is worth a closer look. */
@unmanaged
class Prospect {
  /** Where it could be followed up. */
  corners: u64 = 0;
  placement: i32 = 0;
  stage: i32 = 0;
  /** Without the word's own letters, and with their usual promise. */
  partHope: f32 = 0;
  roughHope: f32 = 0;
  /** Settings. One that is not needed is 0, whose entry is always in the cache. */
  forLift: u32 = 0;
  forSequel: u32 = 0;
}

const PROSPECTS = memory.data(MOST_PLACEMENTS * offsetof<Prospect>(), 16);

let hopeMargin: f32 = 0;

export function tuneHopes(margin: f32): void {
  hopeMargin = margin;
}

function prospectAt(index: i32): Prospect {
  return changetype<Prospect>(PROSPECTS + index * offsetof<Prospect>());
}

function offerIfFit(prospect: Prospect): void {
  const word = placementWords[prospect.placement];
  const slot = placementSlots[prospect.placement];
  const childStage = prospect.stage;
  const niche = nicheAfter(word, slot);
  const needed = floorAt(childStage) + chargeOfNiche(niche, childStage);
  const roughHope = prospect.roughHope;
  if (roughHope + hopeMargin + followUpReach <= needed) return noteInSequel(roughHope - floorAt(childStage));
  const hope = prospect.partHope + changeByLetters(word, positionOf(slot));
  if (prospect.corners !== 0 && abs(hope - needed) < followUpReach)
    followUp(word, slot, prospect.corners, prospect.forLift, hope, childStage);
  const key = heedsSequels ? keyWithSequel(hope, prospect.forSequel, childStage) : hope;
  if (key <= needed || !hasRoomForChild()) return;
  countInNiche();
  addWord(word, slot, key, childStage, board.score + (gainOf(prospect.placement) as i32), niche);
  noteSetting(prospect.forSequel, hope);
}

function recordWith(word: i32, slot: i32): void {
  push(word, slot);
  recordIfBest();
  pop();
}

/** Fills in `prospect`, if the placement is one. */
function isProspect(placement: i32, prospect: Prospect): bool {
  const word = placementWords[placement];
  const slot = placementSlots[placement];
  const childStage = stageOfChild(placement);
  const partHope = hopeWithoutLetters(placement, childStage);
  const roughHope = partHope + usualChangeByLetters(word, positionOf(slot));
  const hasDebts = placementOpenPairs[placement] > 0;
  if (!hasDebts && beatsBest(placement)) recordWith(word, slot);
  if (!hasDebts && roughHope + hopeMargin + followUpReach <= floorAt(childStage)) return false;
  prospect.placement = placement;
  prospect.stage = childStage;
  prospect.partHope = partHope;
  prospect.roughHope = roughHope;
  if (followUpReach > 0) prospect.corners = cornersOf(word, slot);
  if (!usesSettings()) return true;
  const mayBeginChain = (hasDebts as i32) | ((prospect.corners !== 0) as i32);
  prospect.forLift = select(settingForLift(word, positionOf(slot)), 0, mayBeginChain);
  prospect.forSequel = select(0, settingForSequel(word, positionOf(slot)), hasDebts);
  return true;
}

/** The tables outgrow the cache. In a loop that does nothing else, the processor waits for many entries at once. */
function fetchEntries(prospects: i32): void {
  for (let index = 0; index < prospects; index++) {
    fetchLift(prospectAt(index).forLift);
    fetchSequel(prospectAt(index).forSequel);
  }
}

function pursue(prospect: Prospect): void {
  const debts = placementOpenPairs[prospect.placement];
  if (debts > 0) layAndPay(prospect.placement, prospect.roughHope, prospect.stage, debts, prospect.forLift);
  else offerIfFit(prospect);
}

/** Tries all that is listed, which lies on one line of the parent. */
export function tryPlacements(): void {
  if (listing.count === 0) return;
  screenPlacements();
  const end = listing.count;
  if (end > 0) viewLineForHope();
  let prospects = 0;
  for (let placement = 0; placement < end; placement++) if (isProspect(placement, prospectAt(prospects))) prospects++;
  if (usesSettings()) fetchEntries(prospects);
  for (let index = 0; index < prospects; index++) pursue(prospectAt(index));
  dropPlacementsFrom(0);
}
