// Sets the beam or the sweep to work on its part of a task, and gives its crozzles back as the whole task's.
import { judge } from '../judging/judge';
import type { Puzzle } from '../puzzle';
import { modelFor } from './beam/model';
import { BeamSearch } from './beam/search';
import { inWholeGrid, type Part } from './part';
import { SweepSearch } from './sweep/search';
import { modelFor as sweepModelFor } from './sweep/weights';
import type { Team } from './team';
import type { Builder, Found, SearchRequest } from './types';
import { inUnitsOf } from './units';

export class PartBuilder implements Builder {
  readonly #whole: Puzzle;
  readonly #part: Part;
  readonly #builder: Builder;
  readonly #isScaled: boolean;
  /** The last crozzle that was asked for, and its score in the builder's units. */
  #latest: { readonly found: Found | null; readonly ownScore: number } = { found: null, ownScore: 0 };

  constructor({ puzzle: whole, seed, thread = 0 }: SearchRequest, team: Team) {
    const { puzzle: given, locked } = team.part;
    const model = team.search === 'beam' ? modelFor(given) : null;
    const puzzle = inUnitsOf((model ?? sweepModelFor(given.rules)).fittedFor, given);
    const request = { puzzle, locked, seed, thread };
    this.#whole = whole;
    this.#part = team.part;
    this.#isScaled = puzzle !== given;
    this.#builder = team.search === 'beam' ? new BeamSearch(request, model!, team) : new SweepSearch(request, team);
  }

  /** Its share of the time follows its share of the work. The annealer has the rest of both. */
  advance(steps: number, progress: number): void {
    this.#builder.advance(steps, progress / this.#part.share);
  }

  standAside(progress: number): void {
    this.#builder.standAside(progress / this.#part.share);
  }

  get end(): number {
    return this.#builder.end * this.#part.share;
  }

  get isOver(): boolean {
    return this.#builder.isOver;
  }

  get polishWarmth(): number {
    return this.#builder.polishWarmth;
  }

  get steps(): number {
    return this.#builder.steps;
  }

  get bestScore(): number {
    return this.#isScaled ? (this.best()?.score ?? 0) : this.#builder.bestScore;
  }

  best(): Found | null {
    const ownScore = this.#builder.bestScore;
    if (ownScore > this.#latest.ownScore) {
      const cells = inWholeGrid(this.#builder.best()!.cells, this.#part, this.#whole);
      const score = this.#isScaled ? judge(this.#whole, cells).points : ownScore;
      this.#latest = { found: { cells, score }, ownScore };
    }
    return this.#latest.found;
  }
}
