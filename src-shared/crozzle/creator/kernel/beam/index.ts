export { bestMoveCount, bestMovesAddress, childrenAddress, floorsAddress, scoreOfBest } from './children';
export { createBeam, effortSoFar, expand, hopeOfMove, loadState, pathAddress, scoreOfState, tuneBeam } from './expand';
export { traceAddress, weightsAddress } from './weights';
export { addToPrice, setLetterClass, setPrice } from './words';
