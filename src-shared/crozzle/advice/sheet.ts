import type { Cell, Direction, Size } from '../puzzle';

/** The rule on touching looks two cells beyond a word. */
const MARGIN = 2;

/** Letters in one flat array, since thousands of places are tried at each keystroke. A `step` leads to a neighbour. */
export class Sheet {
  /** 0 is a blank. */
  readonly codes: Uint16Array;
  readonly #width: number;

  constructor({ rows, columns }: Size) {
    this.#width = columns + 2 * MARGIN;
    this.codes = new Uint16Array((rows + 2 * MARGIN) * this.#width);
  }

  indexOf({ row, column }: Cell): number {
    return (row + MARGIN) * this.#width + column + MARGIN;
  }

  stepOf(direction: Direction): number {
    return direction === 'across' ? 1 : this.#width;
  }

  directionOf(step: number): Direction {
    return step === 1 ? 'across' : 'down';
  }

  turn(step: number): number {
    return step === 1 ? this.#width : 1;
  }

  has(at: number): boolean {
    return this.codes[at] !== 0;
  }

  letter(at: number): string {
    return String.fromCharCode(this.codes[at]!);
  }

  hasNeighbour(at: number, step: number): boolean {
    return this.has(at - step) || this.has(at + step);
  }

  isInRun(at: number, step: number): boolean {
    return this.has(at) && this.hasNeighbour(at, step);
  }

  isCrossing(at: number): boolean {
    return this.isInRun(at, 1) && this.hasNeighbour(at, this.#width);
  }

  /** The first of the unbroken letters that lead up to the cell, or the cell itself. */
  startOf(at: number, step: number): number {
    let first = at;
    while (this.has(first - step)) first -= step;
    return first;
  }

  /** The letters from the cell up to the next blank. */
  textFrom(first: number, step: number): string {
    let text = '';
    for (let at = first; this.has(at); at += step) text += this.letter(at);
    return text;
  }

  crossingsFrom(first: number, step: number): number {
    let crossings = 0;
    for (let at = first; this.has(at); at += step) if (this.isCrossing(at)) crossings++;
    return crossings;
  }
}
