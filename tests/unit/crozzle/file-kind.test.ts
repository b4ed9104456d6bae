import { expect, test } from 'vitest';
import { kindOfText, refusalOf } from '../../../src-shared/crozzle/formats/file-kind';
import { GRID, listOf, WORDS } from './support';

test.each([
  [listOf(), 'wordlist'],
  [listOf().replaceAll(',', '\n'), 'wordlist'],
  [`My  title\n${listOf().replaceAll(',', '\t')}`, 'wordlist'],
  [',many,wide,EASY', 'wordlist'],
  [WORDS.join(', '), 'wordlist'],
  [GRID, 'grid'],
  ['HARD\n P\nEASY\n L', 'grid'],
  ['BOOK\n.P..\nCAT.\n.L..', 'grid'],
  ['?   \n PAM\n L\t', 'grid'],
  ['B,O,O,K\n,P,,', 'grid'],
  ['    \n    ', 'grid'],
  ['', 'unknown'],
  [WORDS.join('\n'), 'unknown'],
  ['Dear Pam, here is the puzzle.\nLove, Jack', 'unknown'],
])('%j is %s', (text, kind) => {
  expect(kindOfText(text)).toBe(kind);
});

test('a word list is refused beyond 10,000 filled lines', () => {
  expect(refusalOf('A\r\n,,\r\n\r\n'.repeat(10_000), 'wordlist')).toBeNull();
  expect(refusalOf('A\r'.repeat(10_001), 'wordlist')).toMatch(/10,000 filled lines/);
  expect(refusalOf('A\r'.repeat(10_001), 'grid')).toBeNull();
});
