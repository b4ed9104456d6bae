// What the host can reach: functions, arrays and records, as creator/instance.ts explains.
// One instance holds one list and one board, and serves one of the searches.
export { createBoard } from './board';
export {
  crossingGain,
  crossingPoints,
  leastCrossings,
  leastWords,
  mostCrossings,
  mostWords,
  plainPoints,
  rules,
} from './rules';
export { cellAt, columnOf, rowOf } from './slots';
export { indexWords, originals, text, textStart, wordPoints } from './word-index';

export * from './anneal/index';
export * from './beam/index';
export * from './sweep/index';
