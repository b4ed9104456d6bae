// Which words of a long list the sweep gets to know.
import { MOST_WORDS } from './layout';
import { densityOf, roomIn, surplusOf, type Word } from './supply';

/** In densities of the poorest word that is needed. A high rent favours short words, without which nothing crosses. */
const RENT = 1.5;

/** The densest first. */
export function shortlistOf<Item extends Word>(words: readonly Item[], area: number): Item[] {
  const densestFirst = [...words].sort((a, b) => densityOf(b) - densityOf(a));
  if (words.length <= MOST_WORDS) return densestFirst;
  let room = roomIn(area);
  const poorest = densestFirst.find(({ letters }) => (room -= letters.length + 1) < 0) ?? densestFirst.at(-1)!;
  const rent = RENT * densityOf(poorest);
  const kept = new Set([...words].sort((a, b) => surplusOf(b, rent) - surplusOf(a, rent)).slice(0, MOST_WORDS));
  return densestFirst.filter((word) => kept.has(word));
}
