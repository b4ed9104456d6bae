// The kernel lays each of its words once at most, so a word that may stand again is given to it in several copies.
import { pointsOfWord, type PlacedWord, type Puzzle } from '../puzzle';
import { mostStandings, pointsOfLetter } from '../rules/rules';
import { isPlaceable } from './feasibility';
import { MOST_LETTERS, MOST_WORDS } from './capacity';

/**
 * The list in its order, then a second copy of each word, and so on for as long as the rules and the kernel allow.
 * Where the kernel is too small, the words of the start come first, and then those that earn most for their cells.
 */
export function stockOf(puzzle: Puzzle, given: readonly PlacedWord[] = []): string[] {
  const words = puzzle.words.filter((word) => isPlaceable(word, puzzle));
  const copies = countCopies(words, puzzle, given);
  const stock: string[] = [];
  for (let round = 0, left = words; left.length > 0; round++) {
    left = left.filter((word) => copies.get(word)! > round);
    stock.push(...left);
  }
  return stock;
}

function countCopies(words: readonly string[], puzzle: Puzzle, given: readonly PlacedWord[]): Map<string, number> {
  const copies = new Map(words.map((word) => [word, 0]));
  let [wordsLeft, lettersLeft] = [MOST_WORDS, MOST_LETTERS];
  function addCopy(word: string): boolean {
    const count = copies.get(word) ?? Infinity;
    if (count >= mostCopies(word, puzzle) || wordsLeft === 0 || word.length > lettersLeft) return false;
    copies.set(word, count + 1);
    wordsLeft--;
    lettersLeft -= word.length;
    return true;
  }

  for (const { text } of given) addCopy(text);
  let left = richestFirst(words, puzzle);
  while (left.length > 0) left = left.filter(addCopy);
  return copies;
}

function mostCopies({ length }: string, { rules, rows, columns }: Puzzle): number {
  const room = rows * Math.floor((columns + 1) / (length + 1)) + columns * Math.floor((rows + 1) / (length + 1));
  return room < rules.repeats.least ? 1 : Math.min(room, mostStandings(rules));
}

/** By what they earn for the cells that they take. */
export function richestFirst(words: readonly string[], puzzle: Puzzle): string[] {
  const worth = new Map(words.map((word) => [word, pointsOfCell(word, puzzle)]));
  return words.toSorted((a, b) => worth.get(b)! - worth.get(a)!);
}

/** Roughly: half of its letters are taken to be crossed, and a blank follows it. */
function pointsOfCell(word: string, puzzle: Puzzle): number {
  const { plainPoints, crossingPoints } = puzzle.rules;
  let points = pointsOfWord(word, puzzle);
  for (const letter of word)
    points += (pointsOfLetter(letter, plainPoints) + pointsOfLetter(letter, crossingPoints)) / 2;
  return points / (word.length + 1);
}
