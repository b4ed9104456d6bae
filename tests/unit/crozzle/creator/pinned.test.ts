// A seed and a number of steps decide a grid, so a change that only rearranges the code leaves these grids alone.
// Where a change is meant to alter a search, record them again with `npm test -- --project unit pinned --update`.
import { expect, test } from 'vitest';
import { createTeam } from '../../../../src-shared/crozzle/creator/team';
import { createSearch } from '../../../../src-shared/crozzle/creator/search';
import { expectValid, sampleAt } from './puzzles';

const SLICE_STEPS = 50;
const VICTOR = { text: 'VICTOR', row: 1, column: 2, direction: 'across' } as const;

test.each([
  ['anneal-easy', 'EASY', {}, 10_000],
  ['anneal-easy-locked', 'EASY', {}, 10_000, { start: ['', '  VICTOR'], locked: [VICTOR] }],
  ['sweep-hard-locked', 'HARD', {}, 10_000, { start: ['', '  VICTOR'], locked: [VICTOR] }],
  ['beam-extreme-locked', 'EXTREME', {}, 10_000, { start: ['', '  VICTOR'], locked: [VICTOR] }],
  ['beam-magazine', 'MAGAZINE', {}, 40_000],
  ['beam-magazine-large', 'MAGAZINE', { rows: 24, columns: 30 }, 10_000],
  ['beam-extreme', 'EXTREME', {}, 40_000],
  ['sweep-medium', 'MEDIUM', {}, 60_000],
  ['sweep-hard', 'HARD', {}, 60_000],
])('%s gives its recorded grid', async (name, level, size, steps, given = {}) => {
  const task = { puzzle: { ...sampleAt(level), ...size }, ...given };
  const search = createSearch({ ...task, seed: 1, team: createTeam(task, steps) });
  for (let done = 0; done < steps; done += SLICE_STEPS) search.advance(SLICE_STEPS, done / steps);
  const found = search.best();
  expectValid(task.puzzle, found);
  const rows = found.cells.map((row) => row.replaceAll(' ', '.'));
  await expect([found.score, ...rows, ''].join('\n')).toMatchFileSnapshot(`pinned/${name}.txt`);
});
