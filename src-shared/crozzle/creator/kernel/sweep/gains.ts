// What each word adds to a key by itself.
import { MOST_WORDS, WORD_VALUES } from '../../sweep/layout';
import { lengths, ownPoints, wordList } from '../word-index';
import { valueAt } from './values';

export const gains = fixedArray<f32>(MOST_WORDS);
export const wholeGains = fixedArray<i32>(MOST_WORDS);
export const nextLonger = fixedArray<i32>(MOST_WORDS);

export function tabulateGains(): void {
  for (let word = wordList.count - 1; word >= 0; word--) {
    const hasLater = word + 1 < wordList.count && lengths[word + 1] === lengths[word];
    gains[word] = (ownPoints[word] as f32) + valueAt(WORD_VALUES + word);
    wholeGains[word] = floor(gains[word]) as i32;
    nextLonger[word] = hasLater ? nextLonger[word + 1] : word + 1;
  }
}
