// Anneals a finished crozzle in a few rounds, each from the best so far. A round is warm enough to rebuild corners,
// and too short to melt the layout.
import { Annealer } from './anneal/annealer';
import type { Found, Search, SearchRequest } from './types';

const ROUNDS = 3;

export class Polish implements Search {
  readonly #request: SearchRequest;
  readonly #warmth: number;
  #began: number | undefined;
  #round = 0;
  #annealing: Search;
  #earlierSteps = 0;

  /** `warmth` is the last part of the annealer's cooling that a round goes through. */
  constructor(request: SearchRequest, warmth: number) {
    this.#request = request;
    this.#warmth = warmth;
    this.#annealing = new Annealer(request);
  }

  get steps(): number {
    return this.#earlierSteps + this.#annealing.steps;
  }

  get bestScore(): number {
    return this.#annealing.bestScore;
  }

  best(): Found | null {
    return this.#annealing.best();
  }

  /** The rounds share what is left of the run at the first call. */
  advance(steps: number, progressOfRun: number): void {
    this.#began ??= progressOfRun;
    const progress = this.#began < 1 ? (progressOfRun - this.#began) / (1 - this.#began) : 1;
    const round = Math.min(ROUNDS - 1, Math.floor(ROUNDS * progress));
    if (round > this.#round) {
      this.#round = round;
      this.#earlierSteps = this.steps;
      const { seed } = this.#request;
      this.#annealing = new Annealer({ ...this.#request, seed: seed + round, start: this.best()?.cells });
    }
    this.#annealing.advance(steps, 1 - this.#warmth * (round + 1 - ROUNDS * progress));
  }
}
