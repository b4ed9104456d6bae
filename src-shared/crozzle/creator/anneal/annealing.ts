// The annealer's host: gives the kernel its start, and reads its best grid. The search itself is in kernel/annealing.
import { layOut } from '../../judging/layout';
import type { PlacedWord, Puzzle } from '../../puzzle';
import { findCrossing, isPlaceable } from '../feasibility';
import { createKernel, drawWords, type Kernel, type Laid } from '../kernel';
import type { Found, Search, SearchRequest } from '../types';

/** What kernel/annealing/index.ts exports. */
export interface AnnealingKernel extends Kernel {
  prepareAnnealing(seed: number): void;
  randomBelow(limit: number): number;
  layGiven(word: number, row: number, column: number, direction: number): number;
  lockGiven(): void;
  pruneGiven(): number;
  adoptBoard(): void;
  anneal(steps: number, progress: number): void;
  annealedScore(): number;
  annealedSlot(word: number): number;
}

const HOPELESS: Search = { advance: () => {}, steps: 0, bestScore: 0, best: () => null };

/** The same request and the same calls of `advance` give the same grid. */
export function createAnnealing(request: SearchRequest): Search {
  const words = request.puzzle.words.filter((word) => isPlaceable(word, request.puzzle));
  const puzzle = { ...request.puzzle, words };
  const kernel = createKernel<AnnealingKernel>(puzzle.rules, words);
  kernel.createBoard(puzzle.rows, puzzle.columns);
  kernel.prepareAnnealing(request.seed);
  if (!layStart(kernel, { ...request, puzzle })) return HOPELESS;
  kernel.adoptBoard();
  let stepsMade = 0;
  return {
    advance(steps, progress) {
      kernel.anneal(steps, progress > 0 ? Math.min(1, progress) : 0);
      stepsMade += steps;
    },
    get steps() {
      return stepsMade;
    },
    get bestScore() {
      return kernel.annealedScore();
    },
    best: () => bestOf(kernel, puzzle),
  };
}

/** Lays the locked words and all of the start that obeys the rules. False if no crozzle can come of it. */
function layStart(kernel: AnnealingKernel, { puzzle, start = [], locked = [] }: SearchRequest): boolean {
  const numbers = new Map(puzzle.words.map((word, number) => [word, number]));
  const lay = ({ text, row, column, direction }: PlacedWord): boolean => {
    const word = numbers.get(text);
    return word !== undefined && kernel.layGiven(word, row, column, direction === 'down' ? 1 : 0) !== 0;
  };
  const from = kernel.randomBelow(puzzle.words.length);
  const firstPair = findCrossing({ ...puzzle, words: [...puzzle.words.slice(from), ...puzzle.words.slice(0, from)] });
  if (firstPair === null || !locked.every(lay)) return false;
  kernel.lockGiven();
  for (const { word } of layOut(start).runs) lay(word);
  if (kernel.pruneGiven() === 0) firstPair.forEach(lay);
  return true;
}

function bestOf(kernel: AnnealingKernel, puzzle: Puzzle): Found | null {
  const score = kernel.annealedScore();
  if (score === 0) return null;
  const laid = puzzle.words.map((word, number): Laid => [word, kernel.annealedSlot(number)]);
  const placed = laid.filter(([, slot]) => slot >= 0);
  return { cells: drawWords(kernel, placed, puzzle), score };
}
