// The fitted weights, at the stage in hand. A value is a vector: its points, and how they drift with each later stage.
import { FEATURE_COUNT, PHASES } from '../../beam/features';

/** One past the last feature, with a weight of 0. */
const WEIGHTLESS = FEATURE_COUNT;
/** A lane for each phase. The host writes them. */
const FITTED = memory.data(FEATURE_COUNT * 16, 16);
const WEIGHTS = memory.data((FEATURE_COUNT + 1) * 16, 16);
const TRACE = memory.data((FEATURE_COUNT + 1) * 4, 16);

let parts = nothing();
let driftOfParts = nothing();

export function weightsAddress(): usize {
  return FITTED;
}

/** The amount of each feature since the host last cleared them. */
export function traceAddress(): usize {
  return TRACE;
}

function note(feature: i32, amount: f32): void {
  if (TRACING) store<f32>(feature << 2, load<f32>(feature << 2, TRACE) + amount, TRACE);
}

export function fittedWeightOf(feature: i32): v128 {
  return v128.load(feature << 4, FITTED);
}

export function weightOf(feature: i32): v128 {
  note(feature, 1);
  return v128.load(feature << 4, WEIGHTS);
}

export function plus(sum: v128, feature: i32): v128 {
  return f32x4.add(sum, weightOf(feature));
}

export function plusIf(sum: v128, feature: i32, applies: bool): v128 {
  return plus(sum, select(feature, WEIGHTLESS, applies));
}

export function plusCount(sum: v128, feature: i32, count: i32): v128 {
  note(feature, count as f32);
  return f32x4.add(sum, f32x4.mul(f32x4.splat(count as f32), v128.load(feature << 4, WEIGHTS)));
}

export function times(value: v128, factor: f32): v128 {
  return f32x4.mul(value, f32x4.splat(factor));
}

export function nothing(): v128 {
  return f32x4.splat(0);
}

export function pointsOf(value: v128): f32 {
  return f32x4.extract_lane(value, 0);
}

export function driftOf(value: v128): f32 {
  return f32x4.extract_lane(value, 1);
}

/** A weight's points, without tracing it. */
export function pointsOfFeature(feature: i32): f32 {
  return load<f32>(feature << 4, WEIGHTS);
}

function phaseParts(fullness: f32): v128 {
  const phase = fullness * ((PHASES - 1) as f32);
  const distance = f32x4.abs(f32x4.sub(f32x4.splat(phase), f32x4(0, 1, 2, 3)));
  return f32x4.pmax(nothing(), f32x4.sub(f32x4.splat(1), distance));
}

function foldHalves(terms: v128): v128 {
  return f32x4.add(terms, v128.shuffle<f32>(terms, terms, 2, 3, 0, 1));
}

/** The value now of something that has a lane for each phase. */
export function blend(byPhase: v128): v128 {
  const points = foldHalves(f32x4.mul(byPhase, parts));
  const drift = foldHalves(f32x4.mul(byPhase, driftOfParts));
  return foldHalves(v128.shuffle<f32>(points, drift, 0, 4, 1, 5));
}

/** For a board that is this full, from 0 to 1, now and one stage later. */
export function blendWeights(fullness: f32, nextFullness: f32): void {
  parts = phaseParts(fullness);
  driftOfParts = f32x4.sub(phaseParts(nextFullness), parts);
  for (let feature = 0; feature < FEATURE_COUNT; feature++) {
    v128.store(feature << 4, blend(fittedWeightOf(feature)), WEIGHTS);
  }
}
