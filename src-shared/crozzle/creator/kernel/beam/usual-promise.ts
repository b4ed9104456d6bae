// What each letter would promise in each room if no word were used up: a table for a first, quick hope.
import { LETTERS } from '../rules';
import { AFTER, armAtMost, BEFORE, firstChunk, hookCount } from '../word-index';
import { bridgedFeature, roomsFeature, valueOfFits } from './promise';
import { pointsOf, pointsOfFeature } from './weights';

/** More room than this counts as this much. */
const AMPLE = 7;
const ROW_BYTES = 32 * sizeof<f32>();
const TABLE = memory.data((AMPLE + 1) * (AMPLE + 1) * ROW_BYTES, 16);
/** The weights change too little in this many stages to be worth a new table. */
const STAGES_OF_TABLE = 16;

/** By letter: its part of a bridge's value, between that of a letter with other words to fit it and one without. */
export const usualBridges = fixedArray<f32>(ROW_BYTES / sizeof<f32>());
let tabulated = -1;

/** By letter. */
export function usualPromises(before: i32, after: i32): StaticArray<f32> {
  return changetype<StaticArray<f32>>(TABLE + (min(AMPLE, before) * (AMPLE + 1) + min(AMPLE, after)) * ROW_BYTES);
}

export function forgetUsualPromises(): void {
  tabulated = -1;
}

function tabulateLetter(letter: i32): void {
  const chunk = firstChunk[letter];
  for (let before = 0; before <= AMPLE; before++) {
    for (let after = 0; after <= AMPLE; after++) {
      const fits = v128.and(armAtMost(chunk, BEFORE, before), armAtMost(chunk, AFTER, after));
      const points = v128.any_true(fits) ? pointsOf(valueOfFits(letter, fits, roomsFeature(before, after))) : 0;
      unchecked((usualPromises(before, after)[letter] = points));
    }
  }
  const withFits = pointsOfFeature(bridgedFeature(letter, true));
  usualBridges[letter] = (withFits + pointsOfFeature(bridgedFeature(letter, false))) / 2;
}

export function tabulateUsualPromises(stage: i32): void {
  if (tabulated === stage / STAGES_OF_TABLE) return;
  tabulated = stage / STAGES_OF_TABLE;
  for (let letter = 1; letter < LETTERS; letter++) if (hookCount[letter] > 0) tabulateLetter(letter);
}
