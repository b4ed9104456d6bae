// One thread's search at a level that has a beam: the shared passes, then the annealer.
import { Polish } from '../polish';
import type { Found, Search, SearchRequest } from '../search';
import { Beam } from './beam';
import { viewCommons, type CommonMemory } from './commons';
import { Expander } from './expander';
import type { Model } from './model';
import { Schedule } from './schedule';

export class BeamSearch implements Search {
  readonly #request: SearchRequest;
  readonly #model: Model;
  readonly #expander: Expander;
  readonly #passes: Beam;
  #polish: Polish | undefined;

  constructor(request: SearchRequest, model: Model, team: CommonMemory) {
    const commons = viewCommons(request.puzzle, team);
    this.#request = request;
    this.#model = model;
    this.#expander = new Expander(request.puzzle, model);
    this.#passes = new Beam(this.#expander, commons, new Schedule(commons), model, request.seed);
  }

  get steps(): number {
    return this.#passes.steps + (this.#polish?.steps ?? 0);
  }

  get bestScore(): number {
    return this.#polish?.bestScore ?? this.#expander.kernel.scoreOfBest();
  }

  best(): Found | null {
    return (this.#polish ?? this.#expander).best();
  }

  advance(steps: number, progress: number): void {
    if (!this.#passes.isOver) return this.#passes.advance(steps, progress / this.#model.passesEnd);
    this.#polish ??= new Polish({ ...this.#request, start: this.best()?.cells }, this.#model.polishWarmth);
    this.#polish.advance(steps, progress);
  }
}
