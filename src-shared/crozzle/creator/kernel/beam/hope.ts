// A child's key, told from its parent's survey without laying the word. It leaves out only small and rare effects.
import { LONE_WORD } from '../../beam/features';
import { bit, lowest, span } from '../bits';
import { board } from '../board';
import { listing, placementMerits, placementSlots, placementWords } from '../placements';
import { lineOf, positionOf } from '../slots';
import { lengths, ownPoints } from '../word-index';
import { bestScore } from './children';
import { parentKeyAt } from './evaluation';
import { hasOneWord } from './frame';
import { changeByGrowth } from './growth';
import { changeByPlace, viewPlaces } from './hope-of-place';
import { lineAt, LINES, noteAt, RELIANCE, SOLE_WORD, stageAfter, takenIn, WORTH } from './survey';
import { pointsOfFeature } from './weights';
import { prices } from './words';

let direction = 0;
let line = 0;
let own = 0;
let changeByLine: f32 = 0;

/** For the listed placements, which all lie on one line. */
export function viewLineForHope(): void {
  line = lineOf(placementSlots[0]);
  direction = placementSlots[0] & 1;
  own = lineAt(direction, line);
  let firsts: u64 = 0;
  let lasts: u64 = 0;
  for (let placement = 0; placement < listing.count; placement++) {
    const start = positionOf(placementSlots[placement]);
    firsts |= bit(start);
    lasts |= bit(start + lengths[placementWords[placement]] - 1);
  }
  viewPlaces(direction, line, firsts, lasts);
  changeByLine = changeByGrowth(direction ^ 1, line, line) - (hasOneWord() ? pointsOfFeature(LONE_WORD) : 0);
}

export function stageOfChild(placement: i32): i32 {
  return stageAfter(own, positionOf(placementSlots[placement]), lengths[placementWords[placement]]);
}

/** A whole number. It stays a float, since converting one is slow. */
export function gainOf(placement: i32): f32 {
  return (ownPoints[placementWords[placement]] as f32) + placementMerits[placement];
}

export function beatsBest(placement: i32): bool {
  return gainOf(placement) > ((bestScore - board.score) as f32);
}

/** Letters through which only this word fitted lose their promise. Those that it crosses are counted already. */
function changeByUse(word: i32, crossed: u64): f32 {
  let lost = noteAt(RELIANCE, word);
  if (lost === 0) return 0;
  for (; crossed !== 0; crossed &= crossed - 1) {
    const place = own * LINES + lowest(crossed);
    if (noteAt(SOLE_WORD, place) === ((word + 1) as f32)) lost -= noteAt(WORTH, place);
  }
  return -max<f32>(0, lost);
}

/** All of the hope but the promise of the word's own letters. */
export function hopeWithoutLetters(placement: i32, childStage: i32): f32 {
  const word = placementWords[placement];
  const first = positionOf(placementSlots[placement]);
  const last = first + lengths[word] - 1;
  const crossed = span(first, lengths[word]) & takenIn[own];
  const ofWord = prices[word] + changeByUse(word, crossed);
  const ofPlace = changeByLine + changeByGrowth(direction, first, last) + changeByPlace(first, last);
  return parentKeyAt(childStage) + gainOf(placement) + ofWord + ofPlace;
}
