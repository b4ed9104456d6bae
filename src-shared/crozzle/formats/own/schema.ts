// The fields of a `.crozzle` file. People read and edit it, so letters have names and places count from 1.
import * as z from 'zod/mini';
import { ALPHABET, DIRECTIONS } from '../../rules/rules';
import { POINTS, RULES } from '../../rules/schema';
import { MAX_DISPLAYED, MAX_WORDS } from '../parts';

export const FORMAT = 'crozzle';
export const VERSION = 1;
export const EMPTY_CELL = '.';
/** About as many as fit in a file of the largest size. */
const MAX_LOCKS = 50_000;

/** The length is tested first, so that a huge array is one fault and not a million. */
function listOf<Item extends z.ZodMiniType>(item: Item, most: number): z.ZodMiniType<z.output<Item>[]> {
  return z.pipe(
    z.array(z.unknown()).check(z.maxLength(most)),
    z.array(item) as z.ZodMiniType<z.output<Item>[], unknown[]>,
  );
}

const LETTERS = Array.from(ALPHABET);
const POINTS_BY_LETTER = z.pipe(
  z.strictObject(Object.fromEntries(LETTERS.map((letter) => [letter, POINTS]))),
  z.transform((points) => LETTERS.map((letter) => points[letter])),
);
const FROM_1 = z.int().check(z.gte(1));

export const ENTRIES = listOf(
  z.strictObject({
    text: z.string(),
    answer: z.optional(z.string()),
    clue: z.optional(z.string()),
    points: z.optional(POINTS),
  }),
  MAX_WORDS,
);

export const SHEET_OPTIONS = z.strictObject({
  kind: z.optional(z.enum(['crossword', 'fill-in'])),
  instruction: z.optional(z.string()),
  nameLine: z._default(z.boolean(), true),
  wordBank: z._default(z.boolean(), false),
});

export const FIELDS = {
  format: z.literal(FORMAT),
  version: z.literal(VERSION),
  title: z._default(z.string(), ''),
  rows: FROM_1,
  columns: FROM_1,
  rules: z.pipe(
    z.looseObject({ plainPoints: POINTS_BY_LETTER, crossingPoints: POINTS_BY_LETTER }) as z.ZodMiniType,
    RULES,
  ),
  words: ENTRIES,
  grid: z._default(listOf(z.string().check(z.regex(/^[^\r\n]*$/, 'a row is one line')), MAX_DISPLAYED), []),
  locks: z._default(
    listOf(z.strictObject({ text: z.string(), row: FROM_1, column: FROM_1, direction: z.enum(DIRECTIONS) }), MAX_LOCKS),
    [],
  ),
  sheet: z.optional(SHEET_OPTIONS),
  setAside: z.optional(listOf(z.strictObject({ row: FROM_1, text: z.string(), clue: z.string() }), MAX_WORDS)),
};
