import { expect, onTestFinished, test, vi } from 'vitest';
import { KERNELS_A_THREAD } from '../../../src-main/workers/thread-count';
import { createSearch } from '../../../src-shared/crozzle/creator/search';
import { createTeam } from '../../../src-shared/crozzle/creator/team';
import { LEVEL_NAMES } from '../../../src-shared/crozzle/rules/levels';
import { sampleAt } from '../crozzle/creator/puzzles';

const STEPS = 20_000;

test.each(LEVEL_NAMES)('a whole run at %s starts no more kernels than the bound on threads assumes', (level) => {
  const { Instance } = WebAssembly;
  const instances = vi.spyOn(WebAssembly, 'Instance').mockImplementation(function (...args) {
    return new Instance(...args);
  });
  onTestFinished(() => instances.mockRestore());
  const task = { puzzle: sampleAt(level) };
  const search = createSearch({ ...task, seed: 1, team: createTeam(task, STEPS) });
  for (let done = 0; done < STEPS; done += 50) search.advance(50, done / STEPS);
  expect(instances.mock.calls.length).toSatisfy((count) => count > 0 && count <= KERNELS_A_THREAD);
});
