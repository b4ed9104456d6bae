import { expect, test } from 'vitest';
import { readGameNumber } from '../../../src-shared/games/game-number';

test.each(['12345', ' 12345\n', '#12345', '012345', '12,345', '12.345', '12\u202f345', '１２３４５'])(
  '%j is game 12345',
  (text) => expect(readGameNumber(text)).toBe(12345),
);

test.each(['', '0', '-1', '1.5', '1,23', '1e3', '0x10', 'ten', '1000000000'])('%j is no game number', (text) => {
  expect(readGameNumber(text)).toBeNull();
});
