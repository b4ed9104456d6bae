// The hooks of the words that are in demand. Only a letter's first chunk is kept, as only that is evaluated.
import { LETTERS } from '../rules';
import { CHUNK, firstChunk, hookAt, onlyHook, text, textStart } from '../word-index';

/** Of a list of contest size, about a third and a sixth of the words exceed these. */
const SLIGHT_DEMAND: f32 = 0.2;
const FULL_DEMAND: f32 = 0.7;

/** By letter. The first sets include the second. */
export const hooksInSlightDemand = fixedArray<v128>(LETTERS);
export const hooksInDemand = fixedArray<v128>(LETTERS);

function withHook(hooks: v128, hook: i32, belongs: bool): v128 {
  return belongs ? v128.or(hooks, onlyHook(hook)) : v128.andnot(hooks, onlyHook(hook));
}

export function setDemand(word: i32, demand: f32): void {
  for (let at = textStart[word]; at < textStart[word + 1]; at++) {
    const letter: i32 = text[at];
    if (hookAt[at] / CHUNK !== firstChunk[letter]) continue;
    hooksInSlightDemand[letter] = withHook(hooksInSlightDemand[letter], hookAt[at], demand > SLIGHT_DEMAND);
    hooksInDemand[letter] = withHook(hooksInDemand[letter], hookAt[at], demand > FULL_DEMAND);
  }
}
