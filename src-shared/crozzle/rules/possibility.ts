// What a puzzle's rules, list and size rule out before any search. All that is said here is certain; what it lets
// pass may still be impossible.
import { plural } from '../../plural';
import type { Puzzle } from '../puzzle';
import { DIRECTIONS, isWithin, mostStandings, turned, type Direction } from './rules';
import { describeRange } from './wording';

/** The words that some crozzle might hold in each direction. */
export function candidatesOf(puzzle: Puzzle): Record<Direction, string[]> {
  const { crossings, words } = puzzle.rules;
  const fitting = (way: Direction): string[] => (words[way].most > 0 ? wordsThatFit(puzzle, way) : []);
  const crossable = (way: Direction): string[] => {
    const other = turned(way);
    const crossableLetters = crossableLetterCounter(puzzle, crossings[other].most > 0 ? fitting(other) : []);
    return fitting(way).filter((word) => Math.min(crossableLetters(word), words[other].most) >= crossings[way].least);
  };
  return { across: crossable('across'), down: crossable('down') };
}

export function wordsThatFit({ words, rows, columns }: Puzzle, direction: Direction): string[] {
  return words.filter(({ length }) => length > 1 && length <= (direction === 'across' ? columns : rows));
}

/** Counts the letters of a word that one of the others has too. A word that may stand twice can cross itself. */
function crossableLetterCounter({ rules }: Puzzle, others: readonly string[]): (word: string) => number {
  const SEVERAL = '';
  const holders = new Map<string, string>();
  for (const word of others) {
    for (const letter of word) {
      holders.set(letter, (holders.get(letter) ?? word) === word && mostStandings(rules) === 1 ? word : SEVERAL);
    }
  }
  return (word) => Array.from(word).filter((letter) => (holders.get(letter) ?? word) !== word).length;
}

/** No crozzle holds more of these words in this direction: each takes its own cells of a line, and a blank. */
export function roomFor(words: readonly string[], direction: Direction, { rules, rows, columns }: Puzzle): number {
  if (words.length === 0) return 0;
  const [lines, cells] = direction === 'across' ? [rows, columns] : [columns, rows];
  const shortest = words.reduce((least, { length }) => Math.min(least, length), Infinity);
  return Math.min(words.length * mostStandings(rules), lines * Math.floor((cells + 1) / (shortest + 1)));
}

/** Says why no crozzle can meet the rules, where that is evident. */
export function findImpossibility(puzzle: Puzzle): string | null {
  const candidates = candidatesOf(puzzle);
  const cause = wrongSize(puzzle) ?? noWords(puzzle, candidates) ?? wrongCounts(puzzle, candidates);
  return cause && `No crozzle can be made: ${cause}`;
}

function wrongSize({ rules, rows, columns }: Puzzle): string | null {
  const objection = (count: number, side: 'rows' | 'columns', noun: string): string | null =>
    isWithin(count, rules[side])
      ? null
      : `the grid has ${plural(count, noun)}, but the rules need ${describeRange(rules[side], noun)}.`;
  return objection(rows, 'rows', 'row') ?? objection(columns, 'columns', 'column');
}

function noWords(puzzle: Puzzle, { across, down }: Record<Direction, string[]>): string | null {
  const { crossings, words, groups } = puzzle.rules;
  if (groups.most === 0) return 'the rules allow no group of words.';
  const standsAlone = (way: Direction, its: string[]): boolean => crossings[way].least === 0 && its.length > 0;
  if ((across.length > 0 && down.length > 0) || standsAlone('across', across) || standsAlone('down', down)) return null;

  for (const way of DIRECTIONS) {
    const other = turned(way);
    const need = `each word ${way} must cross ${plural(crossings[way].least, 'word')} ${other}`;
    const { most } = words[other];
    if (crossings[way].least > most) return `${need}, but the rules allow ${most === 0 ? 'none' : `only ${most}`}.`;
    if (crossings[way].least > 0 && crossings[other].most === 0) return `${need}, but those may cross none.`;
  }
  if (words.across.most + words.down.most === 0) return 'the rules allow no words.';
  const least = Math.max(crossings.across.least, crossings.down.least);
  if (least === 0) return 'no word of the list fits the grid in a direction that the rules allow.';
  return least === 1
    ? 'no two words of the list can cross within the grid. Add words that share a letter, or make the grid larger.'
    : 'the words of the list that fit the grid cannot be crossed as often as the rules need.';
}

function wrongCounts(puzzle: Puzzle, candidates: Record<Direction, string[]>): string | null {
  const { rules } = puzzle;
  const { crossings, words, groups } = rules;
  const most = (way: Direction): number => Math.min(words[way].most, roomFor(candidates[way], way, puzzle));
  for (const way of DIRECTIONS) {
    const other = turned(way);
    const need = `the rules need ${plural(words[way].least, 'word')} ${way}`;
    if (words[way].least > most(way)) return `${need}, but the list and the grid have room for ${most(way)} at most.`;
    // A crossing belongs to one word of each direction.
    const crossingsNeeded = words[way].least * crossings[way].least;
    if (crossingsNeeded > (most(other) && most(other) * crossings[other].most)) {
      return `${need}, with ${plural(crossingsNeeded, 'crossing')} in all, but the words ${other} cannot take so many.`;
    }
    // Two parallel words are joined only through a word that crosses twice.
    if (crossings[other].most < 2 && words[way].least > groups.most) {
      return `${need} in ${plural(groups.most, 'group')} at most, but no word ${other} may join two of them.`;
    }
  }

  const supply = new Set([...candidates.across, ...candidates.down]).size * mostStandings(rules);
  const needed = words.across.least + words.down.least;
  if (needed > supply) return `the rules need ${needed} words, but the list can supply ${supply} at most.`;
  const smallestGroup = 1 + Math.min(crossings.across.least, crossings.down.least);
  const mostGroups = Math.min(
    Math.floor(Math.min(supply, most('across') + most('down')) / smallestGroup),
    ...DIRECTIONS.filter((way) => crossings[turned(way)].least > 0).map(most),
  );
  if (groups.least <= mostGroups) return null;
  return `the rules need ${plural(groups.least, 'group')}, but there are words and room for ${mostGroups} at most.`;
}
