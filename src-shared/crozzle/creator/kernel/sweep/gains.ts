// What each word adds to a key by itself. Words of one length fare much alike in all else, so once one of them is
// evaluated at a cell, their gains tell which of the others are worth it.
import { MOST_WORDS, WORD_VALUES } from '../../sweep/layout';
import { lengths, ownPoints, wordList } from '../word-index';
import { valueAt } from './values';
import { firstWordFrom } from './word-sets';

export const gains = fixedArray<f32>(MOST_WORDS);
export const wholeGains = fixedArray<i32>(MOST_WORDS);
/** The best among this word and the later ones of its length. Words are sorted by length. */
const bestGains = fixedArray<f32>(MOST_WORDS);
export const nextLonger = fixedArray<i32>(MOST_WORDS);

export function tabulateGains(): void {
  for (let word = wordList.count - 1; word >= 0; word--) {
    const hasLater = word + 1 < wordList.count && lengths[word + 1] === lengths[word];
    gains[word] = (ownPoints[word] as f32) + valueAt(WORD_VALUES + word);
    wholeGains[word] = floor(gains[word]) as i32;
    bestGains[word] = hasLater ? max(gains[word], bestGains[word + 1]) : gains[word];
    nextLonger[word] = hasLater ? nextLonger[word + 1] : word + 1;
  }
}

/** The set's next word after this one, passing over those of its length that gain less than `needed`. */
export function nextWorthTrying(set: usize, word: i32, needed: f32): i32 {
  const longer = nextLonger[word];
  let next = firstWordFrom(set, word + 1);
  while (next < longer && gains[next] < needed) next = firstWordFrom(set, bestGains[next] < needed ? longer : next + 1);
  return next;
}
