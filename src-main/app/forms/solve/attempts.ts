// The puzzles that were solved last, each with its progress, as they are stored.
import * as z from 'zod/mini';
import { PUZZLE_KINDS } from '../../../../src-shared/crozzle/sheet/worksheet';
import { PROGRESS, type Attempt } from '../../../../src-shared/crozzle/playing/view';
import type { KeyedPuzzle } from '../../../../src-shared/crozzle/playing/web-page';
import type { StoreFormat } from '../../../files/store';

/** The file is written whole, up to twice a second, so it is kept small. The newest puzzle stays whatever its size. */
const MOST = { puzzles: 20, characters: 1_000_000 };

const CELL = z.object({ row: z.uint32(), column: z.uint32() });
const WORD = z.extend(CELL, {
  text: z.string(),
  answer: z.string(),
  clue: z.nullable(z.string()),
  number: z.uint32(),
  direction: PROGRESS.shape.direction,
});
const CROSSWORD = z
  .object({
    title: z.string(),
    rows: z.uint32(),
    columns: z.uint32(),
    cells: z.array(z.string()),
    words: z.array(WORD),
  })
  .check(
    z.refine(({ rows, columns, cells }) => cells.length === rows && cells.every(({ length }) => length === columns)),
  );
const PLAYABLE = z.object({
  crossword: CROSSWORD,
  kind: z.enum(PUZZLE_KINDS),
  instruction: z.string(),
  given: z.array(CELL),
  listed: z.array(z.string()),
});

/** Newest first. */
export type Attempts = readonly Attempt[];

export function attemptsFormat(path: string): StoreFormat<Attempts> {
  const attempt = z.object({ key: z.string(), playable: PLAYABLE, progress: z.nullable(PROGRESS) });
  return { path, version: 1, schema: z.array(attempt) };
}

/** Puts the puzzle first, with any progress that it had. One that was never touched does not crowd out the others. */
export function withOpened(attempts: Attempts, { key, playable }: KeyedPuzzle): Attempts {
  const opened = { key, playable, progress: attempts.find((each) => each.key === key)?.progress ?? null };
  const others = attempts.filter((each) => each.key !== key && each.progress !== null);
  let characters = 0;
  const fits = (attempt: Attempt, index: number): boolean => {
    characters += JSON.stringify(attempt).length;
    return index === 0 || (index < MOST.puzzles && characters <= MOST.characters);
  };
  return [opened, ...others].filter(fits);
}
