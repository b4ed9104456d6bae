// Plans the passes. Each measures what the next will cost, so the last ends with the run.
import { STATE, type Commons } from './commons';
import type { Plan } from './stages';
import { BEAM } from './tuning';

/** A wider pass goes on for more stages than the last one did, at about this part of the whole cost. */
const TAIL = 0.02;

/** A step on a ladder whose top is what the time allows. */
export function widthAfter(lastWidth: number, affordable: number, heedsDemand: boolean): number {
  // The last pass may turn out cheaper than it looks, and then widens as it goes.
  const ofLastPass = affordable * BEAM.roomToWiden;
  if (lastWidth < BEAM.measuringWidth) return Math.min(ofLastPass, BEAM.measuringWidth);
  const mostGrowth = heedsDemand && lastWidth === BEAM.measuringWidth ? BEAM.mostGrowthForDemand : BEAM.mostGrowth;
  let width = affordable;
  while (width > mostGrowth * lastWidth) width /= BEAM.passGrowth;
  return width < affordable ? width : ofLastPass;
}

/** Every thread has one, and all that they know is in the commons. */
export class Schedule implements Plan {
  readonly #commons: Commons;
  readonly #heedsDemand: boolean;

  constructor(commons: Commons, heedsDemand: boolean) {
    this.#commons = commons;
    this.#heedsDemand = heedsDemand;
  }

  beginPass(progress: number): boolean {
    const { state, mostWidth, fullStage } = this.#commons;
    const lastWidth = state[STATE.plannedWidth]!;
    this.#noteLastPass(progress);
    if (state[STATE.pass] === 1) {
      state[STATE.plannedWidth] = Math.ceil(BEAM.firstWidth * Math.min(1, BEAM.stagesAtFirstWidth / fullStage));
      return true;
    }
    const affordable = Math.min(this.#affordableWidth(0, progress), BEAM.passGrowth * mostWidth);
    const width = widthAfter(lastWidth, affordable, this.#heedsDemand);
    state[STATE.plannedWidth] = Math.max(1, Math.floor(Math.min(width, mostWidth)));
    return progress < 1 && affordable >= Math.max(1, BEAM.leastGrowth * state[STATE.width]!);
  }

  widthFrom(stage: number, progress: number): number {
    const { state, costs } = this.#commons;
    const done = state[STATE.stage]!;
    if (done < stage) {
      costs[done] = state[STATE.stageEffort]! / state[STATE.width]!;
      // Not the effort that was expected: a wide pass cannot fill its first stages, and would seem quick.
      state[STATE.work]! += state[STATE.stageEffort]!;
    }
    return Math.max(1, Math.floor(Math.min(state[STATE.plannedWidth]!, this.#affordableWidth(stage, progress))));
  }

  #noteLastPass(progress: number): void {
    const { state, costs, lastCosts } = this.#commons;
    lastCosts.set(costs);
    costs.fill(0);
    state[STATE.lastPassTime] = progress - state[STATE.passBegan]!;
    state[STATE.lastPassWork] = state[STATE.work]!;
    state[STATE.passBegan] = progress;
    state[STATE.work] = 0;
  }

  #costFrom(first: number): number {
    const { lastCosts } = this.#commons;
    let cost = 0;
    for (let stage = 0; stage < lastCosts.length; stage++)
      cost += lastCosts[stage]! * (stage < first ? TAIL : 1 + TAIL);
    return cost;
  }

  /** The width at which the stages from `first` on would use up the time left. */
  #affordableWidth(first: number, progress: number): number {
    const { state } = this.#commons;
    const time = state[STATE.lastPassTime]! + progress - state[STATE.passBegan]!;
    const work = state[STATE.lastPassWork]! + state[STATE.work]!;
    if (time <= 0 || state[STATE.pass]! <= 1) return Infinity;
    return ((1 - progress) * work) / time / this.#costFrom(first);
  }
}
