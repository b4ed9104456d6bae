import { expect, test } from 'vitest';
import { attemptsFormat, withOpened, type Attempts } from '../../../src-main/app/forms/solve/attempts';
import { keyed } from '../../../src-main/files/puzzle-key';
import { crosswordOf } from '../../../src-shared/crozzle/crossword';
import { playableOf } from '../../../src-shared/crozzle/playing/playable';
import { CELLS, CROSSWORD, ENTRIES } from '../../support/puzzles';

const PROGRESS = { letters: 'A', marks: '.', at: 0, direction: 'across' } as const;

function puzzle(clue: string) {
  return keyed(playableOf(crosswordOf('', ['OK'], [{ text: 'ok', answer: 'OK', clue }]), 'crossword'));
}

function afterPlaying(clues: string[]) {
  return clues.reduce((attempts: Attempts, clue) => {
    const [opened, ...others] = withOpened(attempts, puzzle(clue));
    return [{ ...opened, progress: PROGRESS }, ...others];
  }, []);
}

const cluesOf = (attempts: Attempts) => attempts.map(({ playable }) => playable.crossword.words[0].clue![0]).join('');

test('the key follows the grid, the clues and the kind, but not the title or the word bank', () => {
  const keyOf = (...args: Parameters<typeof playableOf>) => keyed(playableOf(...args)).key;
  const key = keyOf(CROSSWORD, 'crossword');
  expect(keyOf({ ...CROSSWORD, title: 'Renamed' }, 'crossword', { wordBank: true })).toBe(key);
  const reclued = ENTRIES.map((entry) => ({ ...entry, clue: 'Another' }));
  const others = [
    keyOf(CROSSWORD, 'fill-in'),
    keyOf(crosswordOf('', CELLS, reclued), 'crossword'),
    keyOf(crosswordOf('', CELLS.slice(0, -1), ENTRIES), 'crossword'),
  ];
  expect(new Set([key, ...others]).size).toBe(4);
});

test('a puzzle that is opened again comes first with its progress, and an untouched one is dropped', () => {
  const attempts = withOpened(withOpened(afterPlaying(['a', 'b']), puzzle('c')), puzzle('a'));
  expect(cluesOf(attempts)).toBe('ab');
  expect(attempts[0].progress).toEqual(PROGRESS);
  expect(attemptsFormat('').schema.parse(JSON.parse(JSON.stringify(attempts)))).toEqual(attempts);
});

test('the oldest puzzles go when there are too many or they are too large, but never the newest', () => {
  expect(cluesOf(afterPlaying('abcdefghijklmnopqrstuv'.split('')))).toBe('vutsrqponmlkjihgfedc');
  expect(cluesOf(afterPlaying(['a', 'b', 'c'].map((letter) => letter.repeat(400_000))))).toBe('cb');
  expect(cluesOf(afterPlaying(['a', 'b'.repeat(2_000_000)]))).toBe('b');
});
