export { setThorough } from './cursor';
export { moveOfNode, nodeBefore } from './history';
export { beginScout, endScout } from './scout';
export { endChildren as endCell, keepPart, stateAddress } from './states';
export { beginCell, beginSweep, createSweep, expandStates, traceState } from './sweep';
export { valuesAddress, valuesReadAddress } from './values';
