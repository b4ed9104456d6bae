import type { Cells, Puzzle } from '../../puzzle';
import { type Kernel } from '../kernel';
import { type Trait } from './word-traits';
/** What kernel/beam/index.ts exports. */
interface BeamKernel extends Kernel {
  setLetterClass(letter: number, ofClass: number): void;
  createBeam(rows: number, columns: number): void;
  tuneBeam(debts: number, margin: number, ofDebt: number, ofOwedPoint: number): void;
  setPrice(word: number, points: number): void;
  addToPrice(word: number, feature: number, amount: number): void;
  reserveSeen(bits: number): void;
  forgetSeen(bits: number): void;
  loadState(length: number): number;
  expand(length: number): number;
  hopeOfMove(move: number): number;
  scoreOfState(): number;
  effortSoFar(): number;
  scoreOfBest(): number;
  bestMoveCount(): number;
  weightsAddress(): number;
  traceAddress(): number;
  pathAddress(): number;
  floorsAddress(): number;
  childrenAddress(): number;
  bestMovesAddress(): number;
}
export interface ExpanderOptions {
  /** The size of the table of children already evaluated. */
  readonly seenBits: number;
  readonly binary?: Uint8Array | undefined;
}
export declare function wordOfMove(move: number): number;
export declare class Expander {
  #private;
  readonly kernel: BeamKernel;
  /** From short to long, which the evaluation relies on. */
  readonly words: readonly string[];
  readonly traits: readonly (readonly Trait[])[];
  readonly weights: Float32Array;
  readonly trace: Float32Array;
  readonly path: Int32Array;
  readonly floors: Float32Array;
  readonly children: Int32Array;
  /** The same memory as `children`. */
  readonly childKeys: Float32Array;
  constructor(puzzle: Puzzle, weights: ArrayLike<number>, { seenBits, binary }: ExpanderOptions);
  /** `offset` gives the points to add to each word's price. */
  priceWords(offset: (word: number) => number): void;
  /** The best crozzle that this instance has come across, moved into the grid's corner. */
  bestCells(): Cells;
}
export {};
