// The kernel's copy of the model: parameters, weights and the words' prices, and how weights are added up.
//
// A weight changes as the grid fills, so it is fitted for four phases and blended for the bucket in hand. A blended
// weight, and any sum of them, is a `value`: a vector of its points, and of their drift with each later bucket.
import { PHASES } from '../../beam/layout';
import { LETTERS } from '../rules';
import { MOST_WORDS, wordList } from '../word-index';
import { FEATURE_COUNT } from './features';

/** ../../beam/parameters.ts explains each of these. */
@unmanaged
class Parameters {
  mostCoveringWords: i32;
  orderMargin: f32;
  freshnessBonus: f32;
  lazyMargin: f32;
  openPairAllowance: f32;
  pairPointsAllowance: f32;
  coveringWordAllowance: f32;
  firstGroupPenalty: f32;
  lastGroupPenalty: f32;
}

// The host writes these three.
export const parameters = fixedRecord<Parameters>();
export const letterClass = fixedArray<i32>(LETTERS);
/** By feature, then by phase. */
export const fittedWeights = fixedArray<f32>(FEATURE_COUNT * PHASES);

/** One past the last feature. Its weight is 0, which spares a branch where a feature may not apply. */
const NO_FEATURE = FEATURE_COUNT;
const weights = fixedArray<v128>(FEATURE_COUNT + 1);
/** In the build for fitting: the amount of each feature since the host last cleared them. */
export const trace = fixedArray<f32>(FEATURE_COUNT + 1);

/** What using a word up adds to the evaluation: with a lane for each phase, and blended. */
export const pricesByPhase = fixedArray<v128>(MOST_WORDS);
export const prices = fixedArray<f32>(MOST_WORDS);

/** With a lane for each phase: its share of the blend, and how that changes with the next bucket. */
@unmanaged
class Shares {
  now: v128;
  drift: v128;
}

const shares = fixedRecord<Shares>();

export function nothing(): v128 {
  return f32x4.splat(0);
}

/** Fitting sees a feature only if it is read by this function, or by one of the three `plus` functions. */
export function weightOf(feature: i32): v128 {
  if (TRACING) trace[feature] += 1;
  return weights[feature];
}

export function plus(value: v128, feature: i32): v128 {
  return f32x4.add(value, weightOf(feature));
}

export function plusIf(value: v128, feature: i32, applies: bool): v128 {
  return plus(value, select(feature, NO_FEATURE, applies));
}

export function plusCount(value: v128, feature: i32, count: i32): v128 {
  if (TRACING) trace[feature] += count as f32;
  return f32x4.add(value, times(weights[feature], count as f32));
}

export function times(value: v128, factor: f32): v128 {
  return f32x4.mul(value, f32x4.splat(factor));
}

export function pointsOf(value: v128): f32 {
  return f32x4.extract_lane(value, 0);
}

export function driftOf(value: v128): f32 {
  return f32x4.extract_lane(value, 1);
}

/** For estimates, which fitting must not see. */
export function pointsOfFeature(feature: i32): f32 {
  return pointsOf(weights[feature]);
}

export function setPrice(word: i32, points: f32): void {
  pricesByPhase[word] = f32x4.splat(points);
}

export function addToPrice(word: i32, feature: i32, amount: f32): void {
  pricesByPhase[word] = f32x4.add(pricesByPhase[word], times(fittedWeightOf(feature), amount));
}

function fittedWeightOf(feature: i32): v128 {
  assert(PHASES === 4 && feature < FEATURE_COUNT, "A feature's weights must fill one vector");
  return v128.load(changetype<usize>(fittedWeights) + feature * sizeof<v128>());
}

/** Blends the weights and prices for a grid that is this full, now and one bucket later. */
export function blendModel(fullness: f32, nextFullness: f32): void {
  shares.now = sharesAt(fullness);
  shares.drift = f32x4.sub(sharesAt(nextFullness), shares.now);
  for (let feature = 0; feature < FEATURE_COUNT; feature++) weights[feature] = blend(fittedWeightOf(feature));
  for (let word = 0; word < wordList.count; word++) prices[word] = pointsOf(blend(pricesByPhase[word]));
}

/** Linear interpolation between the two nearest phases. */
function sharesAt(fullness: f32): v128 {
  const phase = fullness * ((PHASES - 1) as f32);
  const distance = f32x4.abs(f32x4.sub(f32x4.splat(phase), f32x4(0, 1, 2, 3)));
  return f32x4.pmax(nothing(), f32x4.sub(f32x4.splat(1), distance));
}

/** The value of something that has a lane for each phase. */
export function blend(byPhase: v128): v128 {
  const points = addHalves(f32x4.mul(byPhase, shares.now));
  const drift = addHalves(f32x4.mul(byPhase, shares.drift));
  return addHalves(v128.shuffle<f32>(points, drift, 0, 4, 1, 5));
}

function addHalves(terms: v128): v128 {
  return f32x4.add(terms, v128.shuffle<f32>(terms, terms, 2, 3, 0, 1));
}
