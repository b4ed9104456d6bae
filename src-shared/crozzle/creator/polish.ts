// The last part of a run of the beam or the sweep: anneals their best grid in a few rounds, each from the best so far.
// A round is warm enough to rebuild corners, and too short to melt the layout. It also lays what those searches leave
// out: words that they do not know, and the part of a grid that is outside the beam's window.
import { Annealer } from './anneal/annealer';
import type { Found, Search, SearchRequest } from './types';

const ROUNDS = 3;

export class Polish implements Search {
  readonly #request: SearchRequest;
  readonly #warmth: number;
  #startOfPolish: number | undefined;
  #round = 0;
  #annealer: Annealer;
  #earlierSteps = 0;

  /** `warmth` is the last part of the annealer's cooling that a round goes through. */
  constructor(request: SearchRequest, warmth: number) {
    this.#request = request;
    this.#warmth = warmth;
    this.#annealer = new Annealer(request);
  }

  get steps(): number {
    return this.#earlierSteps + this.#annealer.steps;
  }

  get bestScore(): number {
    return this.#annealer.bestScore;
  }

  best(): Found | null {
    return this.#annealer.best();
  }

  /** The rounds share what is left of the run at the first call. */
  advance(steps: number, progressOfRun: number): void {
    this.#startOfPolish ??= progressOfRun;
    const progress = this.#startOfPolish < 1 ? (progressOfRun - this.#startOfPolish) / (1 - this.#startOfPolish) : 1;
    const rounds = ROUNDS * progress;
    const round = Math.min(ROUNDS - 1, Math.floor(rounds));
    if (round > this.#round) {
      this.#round = round;
      this.#earlierSteps = this.steps;
      const { seed } = this.#request;
      this.#annealer = new Annealer({ ...this.#request, seed: seed + round, start: this.best()?.cells });
    }
    const leftOfRound = round + 1 - rounds;
    this.#annealer.advance(steps, 1 - this.#warmth * leftOfRound);
  }
}
