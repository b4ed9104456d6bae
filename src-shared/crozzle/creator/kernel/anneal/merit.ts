// The greedy heuristic. A placement's merit is its points, less a rent for each cell that it takes from other words,
// plus a part of what its letters would earn if they were crossed later.
import {
  crossingMerit,
  dropPlacementsFrom,
  listing,
  listPlacements,
  placementMerits,
  placementOpenPairs,
  placementSlots,
  placementWords,
} from '../placements';
import { ANY_LETTERS, crossingGain, crossingPoints, plainPoints } from '../rules';
import { grid } from '../slots';
import { lengths, MOST_WORDS, ownPoints, text, textStart, wordList, wordPoints } from '../word-index';
import { committedSlots } from './journal';
import * as parameters from './parameters';
import { isFull } from './quotas';
import { below, noise, NOISE_SAMPLES } from './random';

/** What lets one set of parameters serve all rules, lists and grids. */
@unmanaged
class Scale {
  /** The points that a move typically gains or loses. */
  unit: f32;
  /** 1 where the list could fill the grid, and near 0 where there is room for all. */
  crowding: f32;
  /** What a forced word is expected to cost for each word that it ejects. */
  conflict: f32;
}

@unmanaged
class Choice {
  word: i32;
  slot: i32;
  openPairs: i32;
  merit: f32;
}

export const scale = fixedRecord<Scale>();
/** What `choosePlacement` chose last. */
export const choice = fixedRecord<Choice>();
/** The merit of a word that crosses nothing. Each crossing adds the `crossingMerit` of its letter. */
export const wordMerit = fixedArray<f32>(MOST_WORDS);
/** By letter: how much more it earns when it is crossed, or 0. */
const crossingBonus = fixedArray<i32>(ANY_LETTERS);

export function prepareMerits(): void {
  for (let letter = 1; letter <= wordList.lastLetter; letter++)
    crossingBonus[letter] = max(0, crossingPoints[letter] - plainPoints[letter]);
  const letterCount = wordList.letterCount as f32;
  const ofCell = sumOver(plainPoints, 0, wordList.letterCount) / letterCount;
  const ofCrossing = sumOver(crossingBonus, 0, wordList.letterCount) / letterCount;
  const ofWord = meanWordPoints();
  scale.crowding = min<f32>(1, letterCount / ((grid.rows * grid.columns) as f32));
  scale.unit = ofCell + parameters.UNIT_OF_CROSSING * ofCrossing + parameters.UNIT_OF_WORD * ofWord;
  // No letter of this list scores. Penalties still need a unit.
  if (scale.unit === 0) scale.unit = 1;
  scale.conflict = scale.unit * parameters.CONFLICT_PENALTY;
  const rent =
    scale.crowding *
    (parameters.RENT_OF_CELL * ofCell + parameters.RENT_OF_CROSSING * ofCrossing + parameters.RENT_OF_WORD * ofWord);
  for (let word = 0; word < wordList.count; word++) {
    const ofLaterCrossings =
      parameters.CHANCE_OF_CROSSING * sumOver(crossingBonus, textStart[word], textStart[word + 1]);
    wordMerit[word] = (ownPoints[word] as f32) - rent * (lengths[word] as f32) + ofLaterCrossings;
  }
  // A crossed letter takes no new cell, and cannot be crossed again.
  for (let letter = 1; letter <= wordList.lastLetter; letter++) {
    const forgone = parameters.CHANCE_OF_CROSSING * (crossingBonus[letter] as f32);
    crossingMerit[letter] = (crossingGain[letter] as f32) + rent - forgone;
  }
}

/** Until the quotas have been met, points are beside the point: short words that cross often meet them best. */
export function prepareSeekingMerits(): void {
  for (let word = 0; word < wordList.count; word++) {
    wordMerit[word] = scale.unit * (parameters.SEEKING_WORD - parameters.SEEKING_RENT * (lengths[word] as f32));
  }
  crossingMerit.fill(scale.unit * parameters.SEEKING_CROSSING, 1, wordList.lastLetter + 1);
}

function meanWordPoints(): f32 {
  let sum = 0;
  for (let word = 0; word < wordList.count; word++) sum += wordPoints[word];
  return (sum as f32) / (wordList.count as f32);
}

/** The points of a stretch of the list's text. */
function sumOver(points: StaticArray<i32>, from: i32, to: i32): f32 {
  let sum = 0;
  for (let at = from; at < to; at++) sum += points[text[at]];
  return sum as f32;
}

/** Puts the best placement through the anchor, after noise, into `choice`. False if there is none. */
export function choosePlacement(anchor: i32, maxOpenPairs: i32): bool {
  if (isFull(anchor & 1)) return false;
  dropPlacementsFrom(0);
  listPlacements(anchor, maxOpenPairs, false);
  if (listing.count === 0) return false;
  const firstSample = below(NOISE_SAMPLES - listing.count);
  let best = 0;
  let bestMerit = -f32.MAX_VALUE;
  for (let placement = 0; placement < listing.count; placement++) {
    const merit = meritOf(placement) + scale.unit * parameters.NOISE * noise[firstSample + placement];
    best = select(placement, best, merit > bestMerit);
    bestMerit = select(merit, bestMerit, merit > bestMerit);
  }
  choice.word = placementWords[best];
  choice.slot = placementSlots[best];
  choice.openPairs = placementOpenPairs[best];
  choice.merit = bestMerit;
  return true;
}

function meritOf(placement: i32): f32 {
  const word = placementWords[placement];
  const forReturn = select<f32>(parameters.RETURN_PENALTY, 0, committedSlots[word] === placementSlots[placement]);
  const forOpenPairs = parameters.OPEN_PAIR_PENALTY * (placementOpenPairs[placement] as f32);
  return wordMerit[word] + placementMerits[placement] - scale.unit * (forReturn + forOpenPairs);
}
