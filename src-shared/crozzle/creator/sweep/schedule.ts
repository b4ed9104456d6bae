// How a run's time, memory and threads are divided among the sweep's iterations.
import type { Size } from '../../puzzle';
import { SWEEP } from './parameters';

/** Sweeps share nothing, and each has its part of the memory. */
export interface SweepTeam {
  readonly mostWidth: number;
  readonly threads: number;
}

/** The widest beam that is of use to each of the threads, which make about so many steps in all. */
export function mostWidthFor({ rows, columns }: Size, steps: number, threads: number): number {
  const useful = (steps * SWEEP.statesInStep) / (rows * columns);
  return Math.floor(Math.max(SWEEP.leastWidth, Math.min(useful, SWEEP.mostBytes / SWEEP.bytesOfWidth) / threads));
}

/** Which grids a thread looks at. Threads exchange nothing, so this is all that keeps them apart. */
export interface Course {
  /** It begins in the last corner, with every word spelt from its end. */
  readonly isBackwards: boolean;
  /** The threads of one direction divide its states into so many parts. This one counts from 0. */
  readonly parts: number;
  readonly part: number;
}

export const FORWARDS: Course = { isBackwards: false, parts: 1, part: 0 };
export const BACKWARDS: Course = { ...FORWARDS, isBackwards: true };

/** Neighbouring threads have seeds of unlike parity, and so sweep from opposite corners. */
export function courseOf(seed: number, thread: number, threads: number): Course {
  return { isBackwards: seed % 2 === 0, parts: Math.ceil((threads - (thread % 2)) / 2), part: Math.floor(thread / 2) };
}

interface Iteration {
  /** The progress at which it began. */
  readonly began: number;
  plannedWidth: number;
  /** The sum of its widths at each cell so far. */
  work: number;
}

/** The search has no clock. It learns its speed from the work that the last two iterations did in their progress. */
export class WidthSchedule {
  readonly #mostWidth: number;
  readonly #cellCount: number;
  #previous: Iteration | undefined;
  #current: Iteration | undefined;

  constructor({ rows, columns }: Size, mostWidth: number) {
    this.#cellCount = rows * columns;
    this.#mostWidth = mostWidth;
  }

  /** False where the time allows no further iteration. The first is always made. */
  beginIteration(progress: number): boolean {
    const previous = (this.#previous = this.#current);
    this.#current = { began: progress, plannedWidth: SWEEP.leastWidth, work: 0 };
    if (!previous) return true;
    const affordable = this.#affordableFrom(0, progress);
    const grown = SWEEP.growth * previous.plannedWidth;
    const isLast = grown >= SWEEP.mostForEarlyIteration * affordable;
    this.#current.plannedWidth = Math.min(this.#mostWidth, isLast ? Infinity : grown);
    return affordable >= Math.max(SWEEP.leastWidth, (SWEEP.leastGrowth * previous.work) / this.#cellCount);
  }

  /** As planned, or less if that would overrun. So the last iteration ends on time, however the speed changes. */
  widthFrom(cell: number, progress: number): number {
    return Math.min(this.#current!.plannedWidth, this.#affordableFrom(cell, progress));
  }

  /** The width for this one cell, which is counted as work done. */
  takeWidth(cell: number, progress: number): number {
    const width = Math.floor(Math.max(SWEEP.leastWidth, this.widthFrom(cell, progress)));
    this.#current!.work += width;
    return width;
  }

  /** The width at which the cells from this one on would use up the time that is left. */
  #affordableFrom(cell: number, progress: number): number {
    if (progress >= 1) return 0;
    if (!this.#previous || progress === this.#previous.began) return Infinity;
    const workLeft = ((1 - progress) * (this.#previous.work + this.#current!.work)) / (progress - this.#previous.began);
    return workLeft / (this.#cellCount - cell);
  }
}
