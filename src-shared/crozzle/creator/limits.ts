// Contest files write "no limit" as a number that cannot bind. Only the limits that can bind choose a search.
import type { Puzzle } from '../puzzle';
import { roomFor, wordsThatFit } from '../rules/possibility';
import { range, turned, type Direction, type Range } from '../rules/rules';

/** The same puzzle, with no most that its words cannot pass, and no least that every crozzle meets. */
export function withoutIdleLimits(puzzle: Puzzle): Puzzle {
  const { crossings, words, groups } = puzzle.rules;
  const fitting = { across: wordsThatFit(puzzle, 'across'), down: wordsThatFit(puzzle, 'down') };
  const longest = [...fitting.across, ...fitting.down].reduce((most, { length }) => Math.max(most, length), 0);
  const room = (way: Direction): number => roomFor(fitting[way], way, puzzle);
  // If the words of one direction must cross, every crozzle has a word of the other.
  const wordsOf = (way: Direction): Range => {
    const { least, most } = opened(words[way], room(way));
    return range(least === 1 && crossings[turned(way)].least > 0 ? 0 : least, most);
  };
  const rules = {
    ...puzzle.rules,
    crossings: { across: opened(crossings.across, longest), down: opened(crossings.down, longest) },
    words: { across: wordsOf('across'), down: wordsOf('down') },
    groups: opened(range(Math.max(1, groups.least), groups.most), room('across') + room('down')),
  };
  return { ...puzzle, rules };
}

function opened({ least, most }: Range, reachable: number): Range {
  return { least, most: most >= reachable ? Infinity : most };
}
