import type { Puzzle } from '../../puzzle';
import type { Found } from '../search';
import { type CommonMemory } from './commons';
export declare class Beam {
  #private;
  /** States expanded by this thread. */
  steps: number;
  constructor(puzzle: Puzzle, weights: ArrayLike<number>, memory: CommonMemory, seed: number, binary?: Uint8Array);
  get isOver(): boolean;
  get bestScore(): number;
  best(): Found | null;
  /** Batches are whole, so one call may run a little over and the next makes up for it. */
  advance(steps: number, progress: number): void;
}
