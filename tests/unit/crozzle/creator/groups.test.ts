import { expect, test } from 'vitest';
import { Board } from '../../../../src-shared/crozzle/creator/board';
import { Groups } from '../../../../src-shared/crozzle/creator/groups';
import { layStart, tryToLay } from '../../../../src-shared/crozzle/creator/start';
import { WordIndex } from '../../../../src-shared/crozzle/creator/word-index';
import { LEVELS } from '../../../../src-shared/crozzle/levels';

const WORDS = ['CANOE', 'TOWEL', 'CAT', 'NEW', 'EEL', 'FAR'];

function ladder(): Board {
  const board = new Board(new WordIndex(WORDS, LEVELS.EXTREME), { rows: 6, columns: 6 }, LEVELS.EXTREME);
  layStart(board, ['CANOE', 'A E E', 'TOWEL']);
  board.commit();
  return board;
}

test.each([
  [['CAT', 'NEW'], 1],
  [['CAT', 'NEW', 'EEL'], 2],
  [['CANOE', 'TOWEL'], 3],
  [['CANOE', 'TOWEL', 'CAT', 'NEW', 'EEL'], 0],
])('a ladder without %j is %i groups', (removed, groups) => {
  const board = ladder();
  for (const word of removed) board.remove(WORDS.indexOf(word));
  expect(new Groups(board).countAfterChanges()).toBe(groups);
  expect(new Groups(board).countAll()).toBe(groups);
});

test('a word far from an untouched group is a second one', () => {
  const board = ladder();
  tryToLay(board, { text: 'FAR', row: 5, column: 0, direction: 'across' });
  expect(new Groups(board).countAfterChanges()).toBe(2);
});
