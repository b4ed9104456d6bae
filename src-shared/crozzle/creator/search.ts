import { LEVELS } from '../levels';
import type { Cells, PlacedWord, Puzzle } from '../puzzle';
import { Annealer } from './annealer';
import { Board } from './board';
import { findCrossing, isPlaceable } from './feasibility';
import { Locks } from './locks';
import { Prices } from './prices';
import { Random } from './random';
import { layLocked, layStart, tryToLay } from './start';
import { WordIndex } from './word-index';

export interface SearchRequest {
  readonly puzzle: Puzzle;
  readonly seed: number;
  /** Perhaps in pieces. What breaks a rule is left out; a valid crozzle is the first best. */
  readonly start?: Cells;
  /** Words of `start` that must stay. */
  readonly locked?: readonly PlacedWord[];
}

export interface Found {
  readonly cells: Cells;
  readonly score: number;
}

export interface Search {
  /** `progress` is the share of the whole run's time or steps that is used, 0 to 1. It drives the cooling. */
  advance(steps: number, progress: number): void;
  /** 0 while nothing valid was found. */
  readonly bestScore: number;
  /** Always a valid crozzle. */
  best(): Found | null;
}

const HOPELESS: Search = { advance: () => {}, bestScore: 0, best: () => null };

/** The same request and the same calls of `advance` give the same grid. */
export function createSearch({ puzzle, seed, start = [], locked = [] }: SearchRequest): Search {
  const random = new Random(seed);
  const level = LEVELS[puzzle.level];
  const words = puzzle.words.filter((word) => isPlaceable(word, puzzle));
  const firstPair = findCrossing({ ...puzzle, words: random.shuffled(words) });
  if (firstPair === null) return HOPELESS;

  const index = new WordIndex(words, level);
  const board = new Board(index, puzzle, level);
  if (!layLocked(board, locked)) return HOPELESS;
  const locks = new Locks(board);
  layStart(board, start);
  if (board.placedCount === 0) for (const placed of firstPair) tryToLay(board, placed);

  const annealer = new Annealer(board, new Prices(index, puzzle, level), locks, level.oneGroup, random);
  const { best } = annealer;
  return {
    advance: (steps, progress) => annealer.advance(steps, progress > 0 ? Math.min(1, progress) : 0),
    get bestScore() {
      return best.score;
    },
    best: () => (best.score > 0 ? { cells: best.cells(), score: best.score } : null),
  };
}
