// The beam and the sweep take a while to set up, and have no full grid before the end of an iteration. So a moment
// of annealing comes first, and its grid stands until they beat it.
import { Annealer } from './anneal/annealer';
import type { Found, Search, SearchRequest } from './types';

/** A few milliseconds, in which a grid of the contests' size fills up. */
export const OPENING_STEPS = 200;
/** A larger one gets a step for each cell, since its first iteration is long too. */
const MOST_OPENING_STEPS = 3000;
/** The end of the annealer's cooling, where it is nearly greedy. */
const COLDEST = 1;

export class OpenedSearch implements Search {
  readonly #opening: Search;
  readonly #openingSteps: number;
  readonly #createMain: () => Search;
  #main: Search | undefined;

  constructor(request: SearchRequest, createMain: () => Search) {
    const { rows, columns } = request.puzzle;
    this.#opening = new Annealer(request);
    this.#openingSteps = Math.max(OPENING_STEPS, Math.min(MOST_OPENING_STEPS, rows * columns));
    this.#createMain = createMain;
  }

  get steps(): number {
    return this.#opening.steps + (this.#main?.steps ?? 0);
  }

  get bestScore(): number {
    return this.#leader.bestScore;
  }

  best(): Found | null {
    return this.#leader.best() ?? this.#opening.best();
  }

  advance(steps: number, progress: number): void {
    if (this.#opening.steps < this.#openingSteps) {
      this.#opening.advance(steps, COLDEST);
    } else if (!this.#main) {
      // Setting up takes the whole call, so that the next one's progress does not count it as the cost of an iteration.
      this.#main = this.#createMain();
    } else {
      this.#main.advance(steps, progress);
    }
  }

  get #leader(): Search {
    return this.#main && this.#main.bestScore >= this.#opening.bestScore ? this.#main : this.#opening;
  }
}
