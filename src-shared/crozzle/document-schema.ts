// The document as it comes from a form or a backup.
import * as z from 'zod/mini';
import { ENTRIES } from './formats/own/schema';
import { MAX_SIZE } from './formats/parts';
import { DIRECTIONS } from './rules/rules';
import { RULES } from './rules/schema';

const INDEX = z.int().check(z.gte(0));
const TEXT = z.nullable(z.string());

export const LOCKS = z.readonly(
  z.array(z.object({ text: z.string(), row: INDEX, column: INDEX, direction: z.enum(DIRECTIONS) })),
);
export const CELLS = z.readonly(z.array(z.string()));

const LIST = z.object({
  entries: z.readonly(ENTRIES),
  rows: z.int().check(z.gte(1), z.lte(MAX_SIZE.rows)),
  columns: z.int().check(z.gte(1), z.lte(MAX_SIZE.columns)),
});

const EDITS = { cells: z.nullable(CELLS), rules: z.nullable(RULES), list: z.nullable(LIST), locks: LOCKS };

export const DOCUMENT = z.object({
  texts: z.object({ wordlist: TEXT, rules: TEXT, grid: TEXT, terms: z.optional(z.string()) }),
  ...EDITS,
});

/** What a form can change, and the revision of the document that it changed. */
export const EDITED = z.object({ revision: INDEX, ...EDITS });
