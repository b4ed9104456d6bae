// What the host can call. One instance holds one list and one board, and serves one of the searches.
export * from './anneal/index';
export { createBoard } from './board';
export { setLetterPoints, setLevel } from './level';
export { cellAt, columnOf, rowOf } from './slots';
export { addLetter, endWord, indexWords } from './word-index';
export * from './beam/index';
export * from './sweep/index';
