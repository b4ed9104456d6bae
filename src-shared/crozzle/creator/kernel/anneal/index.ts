// What creator/anneal calls. Begin reading at annealer.ts.
export { adoptBoard, anneal, annealedScore, annealedSlots, beginAnnealing, prepareAnnealing } from './annealer';
export { below as randomBelow } from './random';
export { layGiven, lockGiven, pruneGiven } from './start';
export { beginPacking, pack, packed, packedSlots, packing, renewBoard } from './packing';
