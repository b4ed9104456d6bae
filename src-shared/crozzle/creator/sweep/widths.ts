// Plans the sweep's passes. Each measures what the next will cost, and the last adjusts its width to end on time.
import type { Size } from '../../puzzle';
import { SWEEP } from './tuning';

export class Widths {
  readonly #mostWidth: number;
  /** The cells of a pass, less what the last ones save. */
  readonly #costlyCells: number;
  readonly #height: number;
  #planned = 0;
  #width = 0;
  /** Work is the sum of the widths at each cell. These are of the last pass, and of the one in hand. */
  #lastWork = 0;
  #lastBegan = 0;
  #work = 0;
  #began = 0;

  constructor({ rows, columns }: Size, mostWidth: number) {
    this.#height = Math.min(rows, columns);
    this.#mostWidth = mostWidth;
    this.#costlyCells = rows * columns - SWEEP.cheapColumns * this.#height;
  }

  /** False where the time allows no further pass. The first is always made. */
  beginPass(progress: number): boolean {
    const lastWidth = this.#work / this.#costlyCells;
    [this.#lastWork, this.#lastBegan, this.#work, this.#began] = [this.#work, this.#began, 0, progress];
    if (this.#planned === 0) {
      this.#planned = SWEEP.leastWidth;
      return true;
    }
    const affordable = this.#affordableFrom(0, progress);
    const next = SWEEP.passGrowth * this.#planned;
    this.#planned = Math.min(this.#mostWidth, next < SWEEP.mostForEarlyPass * affordable ? next : Infinity);
    return affordable >= Math.max(SWEEP.leastWidth, SWEEP.leastGrowth * lastWidth);
  }

  widthAt(cell: number, progress: number): number {
    // Near the end, the time left says little about the width, and only keeps it from running over.
    const limit = cell + this.#height < this.#costlyCells || cell === 0 ? this.#planned : this.#width;
    const affordable = this.#affordableFrom(Math.min(cell, this.#costlyCells - 1), progress);
    this.#width = Math.floor(Math.max(SWEEP.leastWidth, Math.min(limit, affordable)));
    if (cell < this.#costlyCells) this.#work += this.#width;
    return this.#width;
  }

  #affordableFrom(cell: number, progress: number): number {
    if (progress >= 1) return 0;
    if (this.#lastWork === 0 || progress === this.#lastBegan) return Infinity;
    const workLeft = ((1 - progress) * (this.#lastWork + this.#work)) / (progress - this.#lastBegan);
    return workLeft / (this.#costlyCells - cell);
  }
}
