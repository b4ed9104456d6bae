// Which words of a long list the sweep gets to know.
import { MOST_WORDS } from './layout';
import { marginalDensity, rankByDensity, surplusOf, type Word } from './supply';

/** In densities of the poorest word that is needed. A high rent favours short words, without which nothing crosses. */
const RENT = 1.5;

/** The densest first. */
export function shortlistOf<Item extends Word>(words: readonly Item[], area: number): Item[] {
  const densestFirst = rankByDensity(words);
  const rent = RENT * marginalDensity(words, densestFirst, area);
  const kept = new Set([...words].sort((a, b) => surplusOf(b, rent) - surplusOf(a, rent)).slice(0, MOST_WORDS));
  return densestFirst.map((number) => words[number]!).filter((word) => kept.has(word));
}
