import { type Level } from '../levels';
import { type Cells, type Size } from '../puzzle';
/** What kernel/index.ts exports for both searches. */
export interface Kernel {
  readonly memory: {
    readonly buffer: ArrayBuffer;
  };
  setLevel(wordPoints: number, maxCrossings: number, wordsMayTouch: boolean, oneGroup: boolean): void;
  setLetterPoints(letter: number, ofCell: number, ofCrossing: number): void;
  addLetter(letter: number): void;
  endWord(): void;
  indexWords(): void;
  createBoard(rows: number, columns: number): void;
  cellAt(row: number, column: number): number;
  rowOf(cell: number): number;
  columnOf(cell: number): number;
}
/** A word and the slot of its first letter. */
export type Laid = readonly [word: string, slot: number];
/** The kernel counts letters from 1. */
export declare function letterNumber(letter: string): number;
/** An instance that knows the level and the words, in this order, and has no board yet. */
export declare function createKernel<Exports extends Kernel>(
  level: Level,
  words: readonly string[],
  binary?: Uint8Array<ArrayBufferLike>,
): Exports;
/** Writes words into a grid whose top left corner is the board's cell at `top` and `left`. */
export declare function drawWords(
  kernel: Kernel,
  laid: readonly Laid[],
  { rows, columns }: Size,
  top?: number,
  left?: number,
): Cells;
