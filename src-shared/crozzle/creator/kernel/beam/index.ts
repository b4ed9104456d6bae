export { bestMoveCount, bestMovesAddress, childrenAddress, floorsAddress, forgetBest, scoreOfBest } from './children';
export {
  createBeam,
  effortSoFar,
  expand,
  forgetWeights,
  fullnessOfState,
  loadState,
  pathAddress,
  scoreOfState,
  stageOfState,
  tuneOrder,
} from './expand';
export { centreCell } from './frame';
export { tuneHopes } from './placing';
export { traceAddress, weightsAddress } from './weights';
export { addToPrice, setLetterClass, setPrice } from './words';
