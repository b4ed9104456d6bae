import { type Kernel } from './kernel';
import type { Search, SearchRequest } from './search';
/** What kernel/annealing/index.ts exports. */
export interface AnnealingKernel extends Kernel {
  prepareAnnealing(seed: number, polish: boolean): void;
  randomBelow(limit: number): number;
  layGiven(word: number, row: number, column: number, direction: number): number;
  lockGiven(): void;
  pruneGiven(): number;
  adoptBoard(): void;
  anneal(steps: number, progress: number): void;
  annealedScore(): number;
  annealedSlot(word: number): number;
}
/** The same request and the same calls of `advance` give the same grid. */
export declare function createAnnealing(request: SearchRequest): Search;
