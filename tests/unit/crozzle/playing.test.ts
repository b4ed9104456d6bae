import fc from 'fast-check';
import { expect, test } from 'vitest';
import { crosswordOf } from '../../../src-shared/crozzle/crossword';
import { boardOf } from '../../../src-shared/crozzle/playing/board';
import { arrow, nextWord, previousWord, select, tap, turn } from '../../../src-shared/crozzle/playing/cursor';
import { backspace, check, place, reveal, SCOPES, space, type } from '../../../src-shared/crozzle/playing/entering';
import { playableOf } from '../../../src-shared/crozzle/playing/playable';
import {
  currentSlot,
  freshProgress,
  placedAnswers,
  resumed,
  textIn,
  type Progress,
} from '../../../src-shared/crozzle/playing/progress';
import { describeCheck, describeEnd, describeMove } from '../../../src-shared/crozzle/playing/wording';
import { CROSSWORD } from '../../support/puzzles';

const board = boardOf(playableOf(CROSSWORD, 'crossword'));
const fresh = freshProgress(board);

const slotOf = (answer: string) => board.slots.find(({ word }) => word.answer === answer)!;
const squareAt = (row: number, column: number) => board.squares.find((at) => at.row === row && at.column === column)!;
const fill = (progress: Progress, answer: string, text = answer) => type(board, select(progress, slotOf(answer)), text);
const textOf = (progress: Progress, answer: string) => textIn(slotOf(answer), progress);
const cursorOf = (progress: Progress) => {
  const { row, column } = board.squares[progress.at];
  return [row, column, currentSlot(board, progress)?.word.answer];
};

test('typing takes every square in turn, in capitals, and stops at the end of the word', () => {
  const typed = fill(fill(fresh, 'CAST', 'xast'), 'ICECREAM', 'Ice-cream! and more');
  expect([textOf(typed, 'ICECREAM'), textOf(typed, 'CAST')]).toEqual(['ICECREAM', 'CAST']);
  expect(cursorOf(typed)).toEqual([0, 7, 'ICECREAM']);
  expect(textOf(fill(fresh, 'AÑO', 'an\u0303o'), 'AÑO')).toBe('AÑO');
  expect(type(board, fresh, '´?😀')).toBe(fresh);
});

test("a letter that only looks like one of the puzzle's becomes that one", () => {
  const russian = boardOf(playableOf(crosswordOf('', ['КОЖА'], []), 'fill-in'));
  expect(type(russian, freshProgress(russian), 'koжa').letters).toBe('КОЖА');
});

test('words are listed and spelt as on the sheet, and with no clue at all a crossword is a fill-in', () => {
  const entries = [
    { text: 'Straße', answer: 'STRASSE', clue: null },
    { text: 'sun', answer: 'SUN', clue: 'It shines' },
  ];
  const cells = ['STRASSE', 'U', 'N'];
  const partly = crosswordOf('', cells, entries);
  expect(playableOf(partly, 'crossword')).toMatchObject({ kind: 'crossword', listed: ['STRASSE'] });
  expect(playableOf(partly, 'crossword', { wordBank: true }).listed).toEqual(['STRASSE', 'sun']);
  expect(playableOf(crosswordOf('', cells, []), 'crossword')).toEqual(
    playableOf(crosswordOf('', cells, []), 'fill-in'),
  );
});

test('Backspace clears the square, or else the one before, and stays in the word', () => {
  let progress = fill(fill(fresh, 'ICECREAM'), 'MAP', 'xyz');
  const seen = Array.from({ length: 4 }, () => textOf((progress = backspace(board, progress)), 'MAP'));
  expect(seen).toEqual(['XY ', 'X  ', '   ', '   ']);
  expect(textOf(progress, 'ICECREAM')).toBe('ICECREA ');
});

test('arrows jump gaps, follow the words, and stop at the edge', () => {
  const inItem = arrow(board, fresh, 'down', 1);
  expect(cursorOf(inItem)).toEqual([1, 0, 'ITEM']);
  expect(cursorOf(arrow(board, inItem, 'across', 1))).toEqual([1, 3, 'CAST']);
  expect(arrow(board, inItem, 'across', -1)).toBe(inItem);
  expect(cursorOf(arrow(board, fill(fresh, 'MAP'), 'down', 1))).toEqual([4, 7, 'AÑO']);
});

test('a tap keeps the direction within a word, prefers a word that starts there, and turns the second time', () => {
  const once = tap(board, fresh, squareAt(0, 3));
  expect(cursorOf(once)).toEqual([0, 3, 'ICECREAM']);
  expect(cursorOf(tap(board, once, squareAt(0, 3)))).toEqual([0, 3, 'CAST']);
  expect(cursorOf(tap(board, select(fresh, slotOf('MINT')), squareAt(0, 3)))).toEqual([0, 3, 'CAST']);
  expect(cursorOf(turn(board, select(fresh, slotOf('AÑO'))))).toEqual([4, 5, 'AÑO']);
});

test('Space turns, but not as the space within a phrase that is being typed', () => {
  const ice = type(board, fresh, 'ice');
  expect(cursorOf(space(board, ice, 2))).toEqual([0, 3, 'ICECREAM']);
  expect(cursorOf(space(board, ice, null))).toEqual([0, 3, 'CAST']);
});

test('the next word is one that is not filled in, and both directions go round', () => {
  expect(cursorOf(nextWord(board, select(fill(fresh, 'MINT'), slotOf('ICECREAM'))))).toEqual([4, 5, 'AÑO']);
  expect(cursorOf(previousWord(board, fresh))).toEqual([0, 7, 'MAP']);
  expect(cursorOf(nextWord(board, previousWord(board, fresh)))).toEqual([0, 0, 'ICECREAM']);
});

test('Check marks only wrong letters, until they change, and Reveal fixes only those that it gave', () => {
  const typed = fill(fill(fresh, 'MAP', 'mop'), 'MINT', 'ma');
  const marked = (progress: Progress, mark: string) => progress.marks.split(mark).length - 1;
  expect(SCOPES.map((scope) => marked(check(board, typed, scope), 'x'))).toEqual([0, 1, 2]);
  expect(SCOPES.map((scope) => describeCheck(board, typed, scope))).toEqual([
    'There is nothing to check yet.',
    '1 letter is wrong, and marked in the corner.',
    '2 letters are wrong, and marked in the corner.',
  ]);
  expect(marked(fill(check(board, typed, 'all'), 'MINT', 'mi'), 'x')).toBe(1);
  expect(textOf(fill(reveal(board, typed, 'word'), 'MINT', 'zzzz'), 'MINT')).toBe('ZINT');
  expect(describeEnd(board, reveal(board, typed, 'all'))).toBe('Solved, with 18 letters revealed.');
});

test('a full grid is told from a solved one, which can no longer be spoilt', () => {
  const almost = board.slots.reduce(
    (progress, { word }) => fill(progress, word.answer, word.answer.replace('Ñ', 'N')),
    fresh,
  );
  expect(describeEnd(board, almost)).toMatch(/something is wrong/);
  const solved = fill(almost, 'AÑO');
  expect(describeMove(board, 'crossword', almost, solved)).toBe('Solved! Every word is right.');
  expect(backspace(board, type(board, solved, 'x')).letters).toBe(board.solution);
});

test('a screen reader hears a word as the cursor enters it, and then only squares', () => {
  const before = fill(fresh, 'ITEM');
  const entered = select(before, slotOf('MINT'));
  expect(describeMove(board, 'crossword', before, entered)).toBe(
    '4 Across. A herb in toothpaste\u00A0(4). M, blank, blank, blank. Letter 1 of 4: M.',
  );
  expect(describeMove(board, 'crossword', entered, type(board, entered, 'm'))).toBe('Letter 2 of 4: blank.');
});

test('a fill-in gives its starters and lone letters, and ticks a word off once for each time that it stands', () => {
  const fillIn = boardOf(playableOf(crosswordOf('', ['CAT', '', 'DOG', '', 'CAT Q'], []), 'fill-in'));
  const start = freshProgress(fillIn);
  expect(start.letters.replaceAll(' ', '')).toMatch(/^[DOG]Q$/);
  const placed = place(fillIn, start, 'CAT')!;
  expect([...placedAnswers(fillIn, placed)].map(({ word }) => word.answer)).toEqual(['CAT']);
  expect(place(fillIn, nextWord(fillIn, placed), 'CAT')).toBeNull();
  expect(place(fillIn, start, 'CATS')).toBeNull();
});

test('stored progress that does not fit the board gives a fresh start', () => {
  const typed = fill(fresh, 'MAP');
  expect(resumed(board, JSON.parse(JSON.stringify(typed)))).toEqual(typed);
  const misfits = [
    null,
    7,
    'text',
    {},
    { ...typed, letters: 'A' },
    { ...typed, at: 99 },
    { ...typed, direction: 'up' },
  ];
  expect(misfits.map((stored) => resumed(board, stored))).toEqual(misfits.map(() => fresh));
});

test('no moves change a given letter, mark a right one as wrong, or leave the cursor out of a word', () => {
  const fillIn = boardOf(playableOf(CROSSWORD, 'fill-in'));
  const moves: ((progress: Progress) => Progress)[] = [
    ...[backspace, turn, nextWord, previousWord].map((move) => (progress: Progress) => move(fillIn, progress)),
    ...['a', 'ñ', 'mint', 'ß'].map((text) => (progress: Progress) => type(fillIn, progress, text)),
    ...([-1, 1] as const).map((by) => (progress: Progress) => arrow(fillIn, progress, 'down', by)),
    (progress) => arrow(fillIn, progress, 'across', 1),
    (progress) => check(fillIn, progress, 'all'),
    (progress) => reveal(fillIn, progress, 'letter'),
  ];
  const holds = (chosen: typeof moves) => {
    const progress = chosen.reduce((before, move) => move(before), freshProgress(fillIn));
    expect(resumed(fillIn, progress)).toEqual(progress);
    expect(currentSlot(fillIn, progress)).toBeDefined();
    for (const { index, answer, isGiven } of fillIn.squares) {
      const isRight = progress.letters[index] === answer;
      expect(isRight ? progress.marks[index] !== 'x' : !isGiven && progress.marks[index] !== 'r').toBe(true);
    }
  };
  fc.assert(fc.property(fc.array(fc.constantFrom(...moves), { maxLength: 60, size: 'max' }), holds), { seed: 1 });
});
