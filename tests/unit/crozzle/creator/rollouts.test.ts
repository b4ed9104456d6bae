import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RolloutSchedule, rolloutWidthFor } from '../../../../src-shared/crozzle/creator/rollouts';
import { createSearch } from '../../../../src-shared/crozzle/creator/search';
import { createTeam } from '../../../../src-shared/crozzle/creator/team';
import { LEVELS } from '../../../../src-shared/crozzle/rules/levels';
import { expectValid } from './puzzles';

test('each rollout takes its part of the time, however far it has to go', () => {
  const schedule = new RolloutSchedule();
  const starts = Array.from({ length: 1100 }, (_, k) => k / 1000).filter((progress) => schedule.isDue(progress));
  const parts = starts.map((progress) => (rolloutWidthFor(1e6, 0.01, progress) / 1e6) * (1 - progress));
  expect(parts).toEqual(Array.from({ length: 8 }, () => expect.closeTo(0.01, 4)));
});

test('a thread that was held up starts one rollout, and none once its time is up', () => {
  const schedule = new RolloutSchedule();
  expect([0.85, 0.86, 1].map((progress) => schedule.isDue(progress))).toEqual([true, false, false]);
});

// An earlier grid can be too lucky for any rollout to beat. On a long list that is rare, as width gains more.
test.each(['MAGAZINE', 'HARD'])('at %s the score rises while the last and widest search is under way', (level) => {
  const words = new Set(fc.sample(fc.stringMatching(/^[A-Z]{2}[AEIOT]{1,5}$/), { seed: 1, numRuns: 250 }));
  const puzzle = { rules: LEVELS[level], rows: 13, columns: 15, words: [...words] };
  const steps = 150_000;
  const running = createSearch({ puzzle, seed: 1, team: createTeam({ puzzle }, Infinity) });
  let done = 0;
  const [early, late] = [0.35, 0.9].map((progress) => {
    for (; done < progress * steps; done += 50) running.advance(50, done / steps);
    return running.best();
  });
  expectValid(puzzle, late);
  expect(late.score).toBeGreaterThan(early!.score);
});
