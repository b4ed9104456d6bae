// A rule set as it comes from a window, a backup or a file.
import * as z from 'zod/mini';
import { ALPHABET, type Rules } from './rules';

/** Of a word or a letter. A full grid of the largest size then still scores below 2³¹, where the creator counts. */
export const MAX_POINTS = 5000;
/** Of either end of a range. No grid has so many of anything. */
export const MAX_COUNT = 1_000_000_000;
const MAX_NAME_LENGTH = 60;

export const POINTS = z.int().check(z.gte(0), z.lte(MAX_POINTS));
const LETTER_POINTS = z.readonly(z.array(POINTS).check(z.length(ALPHABET.length)));
const COUNT = z.int().check(z.gte(0), z.lte(MAX_COUNT));

/** JSON writes Infinity as null. */
const MOST = z.pipe(
  z.transform((most: unknown) => most ?? Infinity),
  z.union([COUNT, z.literal(Infinity)], `expected a whole number from 0 to ${MAX_COUNT}, or null for no limit`),
);
const RANGE = z
  .object({ least: COUNT, most: MOST })
  .check(z.refine(({ least, most }) => least <= most, 'the least is above the most'));
const BY_DIRECTION = z.object({ across: RANGE, down: RANGE });

export const RULES: z.ZodMiniType<Rules> = z.object({
  name: z.nullable(z.string().check(z.minLength(1), z.maxLength(MAX_NAME_LENGTH))),
  wordPoints: z.union([POINTS, z.literal('own')], `expected a whole number from 0 to ${MAX_POINTS}, or "own"`),
  plainPoints: LETTER_POINTS,
  crossingPoints: LETTER_POINTS,
  crossings: BY_DIRECTION,
  words: BY_DIRECTION,
  groups: RANGE,
  repeats: RANGE,
  rows: RANGE,
  columns: RANGE,
  wordsMayTouch: z.boolean(),
});
