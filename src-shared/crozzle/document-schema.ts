// The document as it comes from a form or a backup.
import * as z from 'zod/mini';

const INDEX = z.int().check(z.gte(0));

const LOCKS = z.readonly(
  z.array(z.object({ text: z.string(), row: INDEX, column: INDEX, direction: z.enum(['across', 'down']) })),
);
const GRID = z.nullable(
  z.union([z.object({ text: z.string() }), z.object({ cells: z.readonly(z.array(z.string())) })]),
);

export const DOCUMENT = z.object({ listText: z.nullable(z.string()), grid: GRID, locks: LOCKS });

/** What a form can change, and the revision of the document that it changed. */
export const EDITED = z.object({ revision: INDEX, grid: GRID, locks: LOCKS });
