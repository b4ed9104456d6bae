import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect } from 'vitest';
import { checkDocument, documentOf } from '../../../../src-shared/crozzle/document';
import { findImpossibility } from '../../../../src-shared/crozzle/rules/possibility';
import { createSearch } from '../../../../src-shared/crozzle/creator/search';
import { PartBuilder } from '../../../../src-shared/crozzle/creator/builder';
import type { SearchName } from '../../../../src-shared/crozzle/creator/choose';
import { createTeam } from '../../../../src-shared/crozzle/creator/team';
import type { Found, Search, SearchRequest } from '../../../../src-shared/crozzle/creator/types';
import { judge } from '../../../../src-shared/crozzle/judging/judge';
import { LEVELS } from '../../../../src-shared/crozzle/rules/levels';
import type { Rules } from '../../../../src-shared/crozzle/rules/rules';
import type { Puzzle } from '../../../../src-shared/crozzle/puzzle';

const ANY_LEVEL = fc.constantFrom(...Object.values(LEVELS));

interface Shape {
  letters: string;
  longest: number;
  side: number;
  words: number;
  rules?: fc.Arbitrary<Rules>;
}

/** Few letters make words cross and lie side by side often. */
export function puzzles({ letters, longest, side, words, rules = ANY_LEVEL }: Shape): fc.Arbitrary<Puzzle> {
  const word = fc.string({
    unit: fc.constantFrom(...letters.split('')),
    minLength: 1,
    maxLength: longest,
    size: 'max',
  });
  return fc.record({
    rules,
    rows: fc.integer({ min: 4, max: side }),
    columns: fc.integer({ min: 4, max: side }),
    words: fc.uniqueArray(word, { minLength: 2, maxLength: words, size: 'max' }),
  });
}

export const DENSE = puzzles({ letters: 'AESTZ', longest: 6, side: 12, words: 60 });
export const LONG = puzzles({ letters: 'AEZ', longest: 40, side: 45, words: 40 });
export const SPARSE = puzzles({ letters: 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', longest: 7, side: 7, words: 5 });

export const BEAM_LEVELS = ['MAGAZINE', 'EXTREME'] as const;
export const SWEPT_LEVELS = ['MEDIUM', 'HARD'] as const;

/** Those of the lists that can make a crozzle, each at one of these levels. */
export function atLevels(levels: readonly string[], lists: fc.Arbitrary<Puzzle>): fc.Arbitrary<Puzzle> {
  return fc
    .tuple(lists.filter(canCross), fc.constantFrom(...levels))
    .map(([puzzle, level]) => ({ ...puzzle, rules: LEVELS[level] }));
}

export function sampleText(name: string): string {
  return readFileSync(new URL(`../../../../assets/samples/${name}`, import.meta.url), 'utf8');
}

export function sampleAt(level: string): Puzzle {
  return checkDocument(documentOf({ wordlist: sampleText(`Names ${level} wordlist.csv`) }), false).puzzle!;
}

export function search(request: Parameters<typeof createSearch>[0], steps: number): Found | null {
  return runThrough(createSearch(request), steps);
}

/** A whole run, in slices as a thread makes them. It ends early where it settles. */
export function runOf(task, steps: number, name?: SearchName): Search {
  const running = createSearch({ seed: 1, ...task, team: createTeam(task, steps, 1 + (task.thread ?? 0), name) });
  for (let done = 0; done < steps && !running.isOver; done += 50) running.advance(50, done / steps);
  return running;
}

/** The beam or the sweep without the annealer, whose grids could hide a fault. */
export function builderOf(request: SearchRequest, steps: number, name?: SearchName): Search {
  return new PartBuilder(request, createTeam(request, steps, 1, name)!);
}

export function runThrough(running: Search, steps: number): Found | null {
  for (let part = 0; part < 10; part++) running.advance(steps / 10, part / 10);
  expect(running.bestScore).toBe(running.best()?.score ?? 0);
  return running.best();
}

export function expectValid(puzzle: Puzzle, found: Found | null): asserts found is Found {
  expect(found).not.toBeNull();
  expect(judge(puzzle, found?.cells ?? [])).toMatchObject({ valid: true, score: found?.score });
}

/** Under the five levels this is exact, as two crossing words are a crozzle. */
export function canCross(puzzle: Puzzle): boolean {
  return findImpossibility(puzzle) === null;
}
