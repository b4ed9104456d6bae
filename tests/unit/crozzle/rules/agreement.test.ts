// The judge, the suggestions, the board of the annealer and the beam, and the sweep's each know the rules in their own
// way, for speed. This holds them together. When you add a rule, add it to any-rules.ts first.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boardOf } from '../../../../src-shared/crozzle/advice/board';
import { wordsLeftOut } from '../../../../src-shared/crozzle/advice/left-out';
import { lockFaults } from '../../../../src-shared/crozzle/advice/lock-faults';
import { placesFor } from '../../../../src-shared/crozzle/advice/places';
import { Annealer } from '../../../../src-shared/crozzle/creator/anneal/annealer';
import { PartBuilder } from '../../../../src-shared/crozzle/creator/builder';
import { choose, searchesServing, type SearchName } from '../../../../src-shared/crozzle/creator/choose';
import { createSearch } from '../../../../src-shared/crozzle/creator/search';
import { createTeam } from '../../../../src-shared/crozzle/creator/team';
import type { Found, Search } from '../../../../src-shared/crozzle/creator/types';
import { judge } from '../../../../src-shared/crozzle/judging/judge';
import { isCrossing, layOut } from '../../../../src-shared/crozzle/judging/layout';
import type { Puzzle } from '../../../../src-shared/crozzle/puzzle';
import { findImpossibility } from '../../../../src-shared/crozzle/rules/possibility';
import { underAnyRules } from './any-rules';
import { plainScore } from './plain-judge';

const STEPS = 1000;
const SLICES = 25;

const PUZZLES = fc.oneof(
  underAnyRules({ letters: 'AESTZ', longest: 6, side: 9, words: 40 }),
  underAnyRules({ letters: 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', longest: 7, side: 7, words: 8 }),
);

/** Every grid that the search offers on its way, since the polish at its end would mend a faulty one. */
function offersOf(search: Search): Found[] {
  const offers = new Map<number, Found>();
  for (let slice = 0; slice < SLICES; slice++) {
    search.advance(STEPS / SLICES, slice / SLICES);
    const found = search.best();
    expect(search.bestScore).toBe(found?.score ?? 0);
    if (found) offers.set(found.score, found);
  }
  return [...offers.values()];
}

function searchAlone(name: SearchName, puzzle: Puzzle, seed: number): Search {
  const team = createTeam({ puzzle }, STEPS, 1, name);
  return team ? new PartBuilder({ puzzle, seed }, team) : new Annealer({ puzzle, seed });
}

/** Both judges pass the grid, and nothing that it disproves is said to be impossible. */
function expectValid(puzzle: Puzzle, { cells, score }: Found): void {
  const judgement = judge(puzzle, cells);
  expect([plainScore(puzzle, cells), judgement.valid, judgement.score]).toEqual([score, true, score]);
  expect(findImpossibility(puzzle)).toBeNull();
  expect(lockFaults(puzzle, judgement.words)).toEqual([]);
  const barred = wordsLeftOut(puzzle, []).filter(({ never }) => never !== null);
  expect(barred.filter(({ text }) => judgement.words.some((word) => word.text === text))).toEqual([]);
}

/** Each crossed word, once rubbed out, is suggested again for the points that the judge misses. */
function expectSuggested(puzzle: Puzzle, { cells, score }: Found): void {
  for (const { word, letters } of layOut(cells).runs) {
    const own = letters.filter((letter) => !isCrossing(letter));
    if (own.length === 0 || own.length === letters.length) continue;
    const rows = cells.map((row) => row.split(''));
    for (const { row, column } of own) rows[row]![column] = ' ';
    const without = rows.map((row) => row.join(''));
    const gain = score - judge(puzzle, without).points;
    expect(placesFor(boardOf(puzzle, without), word.text)).toContainEqual({ word, gain, crosses: true });
  }
}

test('under any rules, the judge, the suggestions and both boards agree on every grid that a search offers', () => {
  const served = { anneal: 0, beam: 0, sweep: 0 };
  let unexplained = 0;
  fc.assert(
    fc.property(PUZZLES, fc.nat(), (original, seed) => {
      // As a thread gets it.
      const puzzle = structuredClone(original);
      const team = createTeam({ puzzle }, STEPS);
      expect(team?.search ?? 'anneal').toBe(choose({ puzzle }));
      const created = offersOf(createSearch({ puzzle, seed, team })).at(-1);
      if (created) expectValid(puzzle, created);
      if (!created && findImpossibility(puzzle) === null) unexplained++;
      if (!created) return;

      for (const name of searchesServing({ puzzle })) {
        const offers = offersOf(searchAlone(name, puzzle, seed));
        for (const found of offers) expectValid(puzzle, found);
        for (const found of [offers[0], offers.at(-1)].filter((offer) => offer !== undefined)) {
          expectSuggested(puzzle, found);
          expect(new Annealer({ puzzle, seed, start: found.cells }).best()).toEqual(found);
        }
        if (offers.length > 0) served[name]++;
      }
    }),
    { seed: 1, numRuns: 200 },
  );
  expect(Math.min(...Object.values(served))).toBeGreaterThan(10);
  expect(unexplained).toBeLessThan(served.anneal / 10);
}, 120_000);

test('the two judges agree on grids that were made under other rules', () => {
  const codes = new Set<string>();
  fc.assert(
    fc.property(PUZZLES, PUZZLES, fc.nat(), (puzzle, { rules }, seed) => {
      const annealer = new Annealer({ puzzle, seed });
      annealer.advance(100, 0.5);
      const cells = annealer.best()?.cells ?? [];
      const { valid, score, problems } = judge({ ...puzzle, rules }, cells);
      expect(valid ? score : null).toBe(plainScore({ ...puzzle, rules }, cells));
      for (const { code } of problems) codes.add(code);
    }),
    { seed: 1, numRuns: 200 },
  );
  expect(codes.size).toBe(11);
});
