// What creator/annealing.ts calls.
export { anneal, beginAnnealing, prepareAnnealing } from './annealer';
export { annealedScore, annealedSlot } from './best';
export { below as randomBelow } from './random';
export { layGiven, lockGiven, pruneGiven } from './start';
