// Makes valid grids of many kinds, and times the creator on the rules that are read off each.
import { STEPS_A_SECOND } from '../../../src-main/workers/creation-types';
import { randomFrom } from '../../../scripts/fit/lists';
import { createSearch } from '../../../src-shared/crozzle/creator/search';
import { createTeam } from '../../../src-shared/crozzle/creator/team';
import { judge } from '../../../src-shared/crozzle/judging/judge';
import { LEVELS } from '../../../src-shared/crozzle/rules/levels';
import { findImpossibility } from '../../../src-shared/crozzle/rules/possibility';
import { bothWays, range } from '../../../src-shared/crozzle/rules/rules';
import { puzzleReadOff } from './rule-sets';

/** The rules under which the grids are first made. */
const SOURCES = {
  ...LEVELS,
  'lone words': { ...LEVELS.HARD, crossings: bothWays(range(0)) },
  'two crossings': { ...LEVELS.EXTREME, crossings: bothWays(range(2)) },
  'two crossings across': { ...LEVELS.HARD, crossings: { across: range(2), down: range(1) } },
  'three groups': { ...LEVELS.MAGAZINE, groups: range(3, 3) },
  repeats: { ...LEVELS.EXTREME, repeats: range(1, 3) },
  'three of a word': { ...LEVELS.HARD, repeats: range(3, 4) },
};

const SIZES = [
  [6, 8],
  [10, 10],
  [10, 15],
  [15, 15],
  [20, 30],
];
const SOURCE_STEPS = 20_000;
const SLICE_STEPS = 50;

const cpuSeconds = () => process.cpuUsage().user / 1e6;

function sourceGrid(puzzle, seed) {
  const search = createSearch({ puzzle, seed, team: createTeam({ puzzle }, SOURCE_STEPS) });
  for (let done = 0; done < SOURCE_STEPS; done += SLICE_STEPS) search.advance(SLICE_STEPS, done / SOURCE_STEPS);
  return search.best()?.cells;
}

/** The CPU time of one thread up to its first grid, or Infinity. */
function secondsToGrid(puzzle, seed, seconds) {
  const began = cpuSeconds();
  const search = createSearch({ puzzle, seed, team: createTeam({ puzzle }, seconds * STEPS_A_SECOND) });
  for (let used = 0; used < seconds; used = cpuSeconds() - began) {
    search.advance(SLICE_STEPS, used / seconds);
    const found = search.best();
    if (found && !judge(puzzle, found.cells).valid) throw new Error(`An invalid grid:\n${found.cells.join('\n')}`);
    if (found) return cpuSeconds() - began;
  }
  return Infinity;
}

/** For each source and size, one rule set that is tight and one with a little slack. */
export function* trials(lists, seed, seconds) {
  const below = randomFrom(seed);
  for (const [source, rules] of Object.entries(SOURCES)) {
    for (const [rows, columns] of SIZES) {
      const list = { rows, columns, words: lists[below(lists.length)] };
      const cells = sourceGrid({ ...list, rules }, seed);
      for (const slack of cells ? [0, 2] : []) {
        const puzzle = puzzleReadOff(list, cells, slack, below);
        if (!judge(puzzle, cells).valid) throw new Error(`A grid breaks its own rules:\n${cells.join('\n')}`);
        const impossibility = findImpossibility(puzzle);
        if (impossibility) throw new Error(`${impossibility} But here is one:\n${cells.join('\n')}`);
        yield { source, isTight: slack === 0, puzzle, seconds: secondsToGrid(puzzle, seed + 1, seconds) };
      }
    }
  }
}
