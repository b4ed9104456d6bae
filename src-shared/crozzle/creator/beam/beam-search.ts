// One thread's search at a level that has a beam: the shared passes, then the annealer.
import { Polish } from '../polish';
import { RolloutSchedule } from '../rollouts';
import type { Found, Search, SearchRequest } from '../types';
import { Beam } from './beam';
import { viewCommons, type CommonMemory } from './commons';
import { Expander } from './expander';
import type { Model } from './model';
import { Schedule } from './schedule';
import { Scout } from './scout';

export class BeamSearch implements Search {
  readonly #request: SearchRequest;
  readonly #model: Model;
  readonly #expander: Expander;
  readonly #passes: Beam;
  readonly #scout: Scout | undefined;
  readonly #timetable = new RolloutSchedule();
  #polish: Polish | undefined;

  constructor(request: SearchRequest, model: Model, team: CommonMemory) {
    const commons = viewCommons(request.puzzle, team);
    this.#request = request;
    this.#model = model;
    this.#expander = new Expander(request.puzzle, model);
    this.#passes = new Beam(this.#expander, commons, new Schedule(commons, model.heedsDemand), model, request.seed);
    if (!request.thread) this.#scout = new Scout(request.puzzle, this.#expander, commons, model);
  }

  get steps(): number {
    return this.#passes.steps + (this.#scout?.beam.steps ?? 0) + (this.#polish?.steps ?? 0);
  }

  get bestScore(): number {
    return this.#polish?.bestScore ?? this.#expander.kernel.scoreOfBest();
  }

  best(): Found | null {
    return (this.#polish ?? this.#expander).best();
  }

  advance(steps: number, progress: number): void {
    // Even the narrowest pass takes a while in a large grid, and then the annealer has to finish it.
    if (progress > (1 + this.#model.passesEnd) / 2) this.#passes.abandon();
    if (!this.#passes.isOver) return this.#advancePasses(steps, progress / this.#model.passesEnd);
    this.#polish ??= new Polish({ ...this.#request, start: this.best()?.cells }, this.#model.polishWarmth);
    this.#polish.advance(steps, progress);
  }

  #advancePasses(steps: number, progress: number): void {
    const scout = this.#scout;
    if (scout?.beam.isOver && this.#timetable.isDue(progress)) {
      this.#passes.standAside(progress);
      scout.setOut(progress);
    }
    (scout?.beam.isOver === false ? scout.beam : this.#passes).advance(steps, progress);
  }
}
