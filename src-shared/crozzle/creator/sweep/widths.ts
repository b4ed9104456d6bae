// Plans the sweep's passes. Each measures what the next will cost, and the last adjusts its width to end on time.
import type { Size } from '../../puzzle';
import { SWEEP } from './tuning';

export class Widths {
  readonly #mostWidth: number;
  readonly #cellCount: number;
  #planned = 0;
  /** Work is the sum of the widths at each cell. These are of the last pass, and of the one in hand. */
  #lastWork = 0;
  #lastBegan = 0;
  #work = 0;
  #began = 0;

  constructor(size: Size, mostWidth: number) {
    this.#cellCount = size.rows * size.columns;
    this.#mostWidth = mostWidth;
  }

  /** False where the time allows no further pass. The first is always made. */
  beginPass(progress: number): boolean {
    [this.#lastWork, this.#lastBegan, this.#work, this.#began] = [this.#work, this.#began, 0, progress];
    if (this.#planned === 0) {
      this.#planned = SWEEP.leastWidth;
      return true;
    }
    const affordable = this.#affordableFrom(0, progress);
    const next = SWEEP.passGrowth * this.#planned;
    this.#planned = Math.min(this.#mostWidth, next < SWEEP.mostForEarlyPass * affordable ? next : Infinity);
    return affordable >= Math.max(SWEEP.leastWidth, (SWEEP.leastGrowth * this.#lastWork) / this.#cellCount);
  }

  widthAt(cell: number, progress: number): number {
    const width = Math.floor(Math.max(SWEEP.leastWidth, this.ofPassFrom(cell, progress)));
    this.#work += width;
    return width;
  }

  ofPassFrom(cell: number, progress: number): number {
    return Math.min(this.#planned, this.#affordableFrom(cell, progress));
  }

  /** The width at which the cells from this one on would use up the time left. */
  #affordableFrom(cell: number, progress: number): number {
    if (progress >= 1) return 0;
    if (this.#lastWork === 0 || progress === this.#lastBegan) return Infinity;
    const workLeft = ((1 - progress) * (this.#lastWork + this.#work)) / (progress - this.#lastBegan);
    return workLeft / (this.#cellCount - cell);
  }
}
