// The tuning in points, for one level, list and grid.
import { cellPoints, crossingGain, crossingPoints, LETTERS, rules } from '../rules';
import { crossingMerit } from '../placements';
import { grid } from '../slots';
import { lengths, ownPoints, text, textStart, wordList } from '../word-index';
import { PROMISE, RENT_OF_CELL, RENT_OF_CROSSING, RENT_OF_WORD, UNIT_OF_CROSSING, UNIT_OF_WORD } from './tuning';

/** The typical gain, of which temperatures, noise and charges are multiples. */
export let unit: f32 = 0;
/** 1 where the list could fill the grid, and near 0 where there is room for all. */
export let crowding: f32 = 0;
/** A placement's merit is that of its word plus that of each letter it crosses. */
export let wordMerit = new StaticArray<f32>(0);

export function setPrices(): void {
  const ofCell = sumOver(cellPoints, 0, wordList.letterCount) / (wordList.letterCount as f32);
  const ofCrossing = sumOver(crossingPoints, 0, wordList.letterCount) / (wordList.letterCount as f32);
  const ofWord = rules.wordPoints as f32;
  crowding = min<f32>(1, (wordList.letterCount as f32) / ((grid.rows * grid.columns) as f32));
  unit = ofCell + UNIT_OF_CROSSING * ofCrossing + UNIT_OF_WORD * ofWord;
  const rent = crowding * (RENT_OF_CELL * ofCell + RENT_OF_CROSSING * ofCrossing + RENT_OF_WORD * ofWord);
  wordMerit = new StaticArray<f32>(wordList.count);
  for (let word = 0; word < wordList.count; word++) {
    const promise = PROMISE * sumOver(crossingPoints, textStart[word], textStart[word + 1]);
    wordMerit[word] = (ownPoints[word] as f32) - rent * (lengths[word] as f32) + promise;
  }
  for (let letter = 1; letter < LETTERS; letter++) {
    crossingMerit[letter] = (crossingGain[letter] as f32) + rent - PROMISE * (crossingPoints[letter] as f32);
  }
}

function sumOver(points: StaticArray<i32>, from: i32, to: i32): f32 {
  let sum = 0;
  for (let at = from; at < to; at++) sum += points[text[at]];
  return sum as f32;
}
