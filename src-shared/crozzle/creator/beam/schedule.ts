// Decides how wide the beam is. Each pass measures what the next will cost, so the last ends with the run.
import { STATE, type Commons } from './commons';
import { BEAM } from './tuning';

/** A wider pass goes on for more stages than the last one did, at about this part of the whole cost. */
const TAIL = 0.02;

function costFrom({ lastCosts }: Commons, first: number): number {
  let cost = 0;
  for (let stage = 0; stage < lastCosts.length; stage++) cost += lastCosts[stage]! * (stage < first ? TAIL : 1 + TAIL);
  return cost;
}

/** The width at which the stages from `first` on would use up the time left. */
function affordableWidth(commons: Commons, first: number, progress: number): number {
  const { state } = commons;
  const time = state[STATE.lastPassTime]! + progress - state[STATE.passBegan]!;
  const work = state[STATE.lastPassWork]! + state[STATE.work]!;
  if (time <= 0 || state[STATE.pass]! <= 1) return Infinity;
  return ((1 - progress) * work) / time / costFrom(commons, first);
}

export function widthAt(commons: Commons, stage: number, progress: number): number {
  const affordable = affordableWidth(commons, stage, progress);
  return Math.max(1, Math.floor(Math.min(commons.state[STATE.plannedWidth]!, affordable)));
}

export function noteStageDone({ state, costs, lastCosts }: Commons): void {
  const stage = state[STATE.stage]!;
  costs[stage] = state[STATE.stageEffort]! / state[STATE.width]!;
  state[STATE.work]! += lastCosts[stage]! * state[STATE.width]!;
  state[STATE.stageEffort] = 0;
}

/** A narrow pass is a rough guide to a wide one, so its costs are drawn halfway to their mean. */
function expectCosts(expected: Float32Array, measured: Float32Array): void {
  const stages = measured.findLastIndex((cost) => cost > 0) + 1;
  const mean = measured.reduce((sum, cost) => sum + cost, 0) / Math.max(1, stages);
  for (let stage = 0; stage < expected.length; stage++)
    expected[stage] = stage < stages ? (measured[stage]! + mean) / 2 : 0;
}

/** Sets the width of a new pass: a step on a ladder whose top is what the time allows. False if none fits. */
export function planPass(commons: Commons, progress: number): boolean {
  const { state, costs, lastCosts, mostWidth } = commons;
  const lastWidth = state[STATE.plannedWidth]!;
  const wasShort = state[STATE.width]! < lastWidth;
  expectCosts(lastCosts, costs);
  costs.fill(0);
  state[STATE.lastPassTime] = progress - state[STATE.passBegan]!;
  state[STATE.lastPassWork] = costFrom(commons, 0) * lastWidth;
  state[STATE.passBegan] = progress;
  state[STATE.work] = 0;
  if (++state[STATE.pass]! === 1) {
    state[STATE.plannedWidth] = BEAM.firstWidth;
    return true;
  }
  const affordable = Math.min(affordableWidth(commons, 0, progress), BEAM.passGrowth * mostWidth);
  let width = affordable;
  while (width > BEAM.mostGrowth * lastWidth) width /= BEAM.passGrowth;
  // The last pass may turn out cheaper than it looks, and then widens as it goes.
  if (width === affordable) width *= BEAM.roomToWiden;
  state[STATE.plannedWidth] = Math.max(1, Math.floor(Math.min(width, mostWidth)));
  return affordable >= 1 && progress < 1 && !(wasShort && affordable < lastWidth / BEAM.mostGrowth);
}
