// What creator/annealing.ts calls.
export { adoptBoard, anneal, prepareAnnealing } from './annealer';
export { annealedScore, annealedSlot } from './best';
export { below as randomBelow } from './random';
export { layGiven, lockGiven, pruneGiven } from './start';
