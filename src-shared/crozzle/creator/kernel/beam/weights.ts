// The fitted weights. Each is a vector with a lane for each phase, so sums are blended only once, at the end.
import { FEATURE_COUNT, PHASES } from '../../beam/features';

/** One past the last feature, with a weight of 0. */
const WEIGHTLESS = FEATURE_COUNT;
const WEIGHTS = memory.data((FEATURE_COUNT + 1) * 16, 16);
const TRACE = memory.data((FEATURE_COUNT + 1) * 4, 16);

export function weightsAddress(): usize {
  return WEIGHTS;
}

/** The amount of each feature since the host last cleared them. */
export function traceAddress(): usize {
  return TRACE;
}

function note(feature: i32, amount: f32): void {
  if (TRACING) store<f32>(feature << 2, load<f32>(feature << 2, TRACE) + amount, TRACE);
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

export function plusTimes(sum: v128, feature: i32, amount: f32): v128 {
  note(feature, amount);
  return f32x4.add(sum, f32x4.mul(f32x4.splat(amount), v128.load(feature << 4, WEIGHTS)));
}

export function plusCount(sum: v128, feature: i32, count: i32): v128 {
  return plusTimes(sum, feature, count as f32);
}

export function nothing(): v128 {
  return f32x4.splat(0);
}

/** Each phase's part in the value of a board that is this full, from 0 to 1. */
export function phaseParts(fullness: f32): v128 {
  const distance = f32x4.abs(f32x4.sub(f32x4.splat(fullness * ((PHASES - 1) as f32)), f32x4(0, 1, 2, 3)));
  return f32x4.pmax(nothing(), f32x4.sub(f32x4.splat(1), distance));
}

export function blend(sum: v128, parts: v128): f32 {
  const terms = f32x4.mul(sum, parts);
  const pairs = f32x4.add(terms, v128.shuffle<f32>(terms, terms, 2, 3, 0, 1));
  return f32x4.extract_lane(pairs, 0) + f32x4.extract_lane(pairs, 1);
}
