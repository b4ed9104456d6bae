export {
  bestMoves,
  bestMoveCount,
  childBuckets,
  children as beamChildren,
  scoreOfBest,
  thresholds as beamThresholds,
} from './children';
export { beamEffort, createBeam, expandState, forgetPrices, loadState, path as beamPath } from './expand';
export {
  addToPrice,
  fittedWeights as beamWeights,
  letterClass,
  parameters as beamParameters,
  setPrice,
  trace as beamTrace,
} from './model';
export { setDemand } from './potential';
export { bucketOfState, fullnessOfState, lockWord as lockBeamWord, scoreOfState } from './state';
