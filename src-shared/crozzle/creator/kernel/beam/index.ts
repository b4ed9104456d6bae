export { bestMoveCount, bestMovesAddress, childrenAddress, floorsAddress, scoreOfBest } from './children';
export {
  createBeam,
  effortSoFar,
  expand,
  forgetPass,
  fullnessOfState,
  loadState,
  pathAddress,
  scoreOfState,
  stageOfState,
  tuneOrder,
} from './expand';
export { tuneChains } from './chains';
export { setDemand } from './demand';
export { tuneFreshness } from './freshness';
export { tuneHopes } from './placing';
export { traceAddress, weightsAddress } from './weights';
export { addToPrice, setLetterClass, setPrice } from './words';
