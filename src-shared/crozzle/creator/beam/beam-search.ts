// One thread's search at a level that has a beam: the shared passes, then regrowth, then the annealer.
import { Polish } from '../polish';
import type { Found, Search, SearchRequest } from '../search';
import { Beam } from './beam';
import { memoryOfWidth, viewCommons, type CommonMemory, type Commons } from './commons';
import { Expander } from './expander';
import type { Model } from './model';
import { Regrowth } from './regrowth';
import { Schedule } from './schedule';
import { REGROWTH } from './tuning';

export class BeamSearch implements Search {
  readonly #request: SearchRequest;
  readonly #model: Model;
  readonly #expander: Expander;
  readonly #shared: Commons;
  readonly #passes: Beam;
  #regrowth: { readonly plan: Regrowth; readonly beam: Beam } | undefined;
  #polish: Polish | undefined;

  constructor(request: SearchRequest, model: Model, team: CommonMemory) {
    this.#request = request;
    this.#model = model;
    this.#expander = new Expander(request.puzzle, model);
    this.#shared = viewCommons(request.puzzle, team);
    this.#passes = new Beam(this.#expander, this.#shared, new Schedule(this.#shared), model, request.seed);
  }

  get steps(): number {
    return this.#passes.steps + (this.#regrowth?.beam.steps ?? 0) + (this.#polish?.steps ?? 0);
  }

  get bestScore(): number {
    return this.#polish?.bestScore ?? this.#regrowth?.plan.best.score ?? this.#expander.kernel.scoreOfBest();
  }

  best(): Found | null {
    if (this.#polish) return this.#polish.best();
    const { moves, score } = this.#regrowth?.plan.best ?? this.#expander.best();
    return score > 0 ? { cells: this.#expander.cellsOf(moves), score } : null;
  }

  advance(steps: number, progress: number): void {
    const { passesEnd, regrowthEnds } = this.#model;
    if (!this.#passes.isOver) return this.#passes.advance(steps, progress / passesEnd);
    if (!this.#polish && progress < regrowthEnds && this.bestScore > 0) {
      this.#regrowth ??= this.#beginRegrowth();
      return this.#regrowth.beam.advance(steps, progress);
    }
    this.#polish ??= new Polish({ ...this.#request, start: this.best()?.cells }, this.#model.polishWarmth);
    this.#polish.advance(steps, progress);
  }

  #beginRegrowth(): { plan: Regrowth; beam: Beam } {
    const { puzzle, seed } = this.#request;
    const { regrowthTemperature: temperature, regrowthNoise: priceNoise } = this.#model;
    const width = REGROWTH.widthOfRoot * Math.sqrt(this.#passes.steps / this.#shared.fullStage);
    const own = viewCommons(puzzle, memoryOfWidth(puzzle, Math.max(REGROWTH.leastWidth, Math.round(width))));
    own.lastCuts.set(this.#shared.lastCuts);
    const plan = new Regrowth(this.#expander, own, { temperature, seed });
    return { plan, beam: new Beam(this.#expander, own, plan, { ...this.#model, priceNoise }, seed) };
  }
}
