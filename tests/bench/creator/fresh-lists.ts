// Word lists that nothing was tuned on, mixed from the words of real ones as those for fitting are.
import { listsFor, randomFrom } from '../../../scripts/fit/lists';
import { LEVEL_NAMES, LEVELS } from '../../../src-shared/crozzle/rules/levels';

export { LEVEL_NAMES };

/**
 * Every other list is tilted: long, with many short words. A search ends further from the best grid on those, so
 * differences show. A level's lists depend only on the files and the seed, and a longer series begins with a shorter.
 */
export function freshLists(files, level, count, seed) {
  const below = randomFrom(seed * LEVEL_NAMES.length + LEVEL_NAMES.indexOf(level));
  const sources = [false, true].map((isTilted) =>
    listsFor({ rules: LEVELS[level], listFiles: [files], isTilted }, below),
  );
  return Array.from({ length: count }, (_, number) => sources[number % 2]());
}
