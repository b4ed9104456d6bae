// What unsaved.json holds: the unsaved work of each form that has any.
import * as z from 'zod/mini';
import { CELLS, DOCUMENT, LOCKS } from '../../../../src-shared/crozzle/document-schema';
import { LIST_DRAFT } from '../../../../src-shared/crozzle/list-draft/view';
import { DRAFT_PUZZLE } from '../../../../src-shared/crozzle/puzzle-draft/view';
import { LEVEL_NAMES } from '../../../../src-shared/crozzle/rules/levels';

const CROZZLE_STATE = z.object({
  document: DOCUMENT,
  savedDocument: DOCUMENT,
  listPath: z.nullable(z.string()),
  rulesPath: z.nullable(z.string()),
  termsPath: z.nullable(z.string()),
  gridPath: z.nullable(z.string()),
  gridDigest: z.nullable(z.string()),
  /** Of the sample contest that was being tried. */
  contestLevel: z.optional(z.enum(LEVEL_NAMES)),
});

const FILE = z.nullable(z.object({ path: z.string(), digest: z.string() }));

const LIST_STATE = z.object({
  draft: LIST_DRAFT,
  savedDraft: LIST_DRAFT,
  file: FILE,
  source: z.nullable(z.string()),
});

const WORK = z.discriminatedUnion('form', [
  z.object({ form: z.literal('crozzle'), state: CROZZLE_STATE }),
  z.object({ form: z.literal('word-list'), state: LIST_STATE }),
  z.object({ form: z.literal('maker'), state: z.object({ puzzle: DRAFT_PUZZLE, saved: DRAFT_PUZZLE, file: FILE }) }),
]);

/** In milliseconds since 1970. */
const TIME = z.number();
const BACKUP = z.object({ time: TIME, work: WORK });

export type Work = z.infer<typeof WORK>;
export type Backup = z.infer<typeof BACKUP>;

const DOCUMENT_1 = z.pipe(
  z.object({
    listText: z.nullable(z.string()),
    grid: z.nullable(z.union([z.object({ text: z.string() }), z.object({ cells: CELLS })])),
    locks: LOCKS,
  }),
  z.transform(({ listText, grid, locks }): z.infer<typeof DOCUMENT> => ({
    texts: { wordlist: listText, rules: null, grid: grid && 'text' in grid ? grid.text : null },
    cells: grid && 'cells' in grid ? grid.cells : null,
    rules: null,
    list: null,
    locks,
  })),
);

/** Version 1 held only crozzles, of 2015. */
const BACKUP_1 = z.pipe(
  z.extend(z.omit(CROZZLE_STATE, { rulesPath: true, termsPath: true }), {
    time: TIME,
    document: DOCUMENT_1,
    savedDocument: DOCUMENT_1,
  }),
  z.transform(({ time, ...state }): Backup => ({
    time,
    work: { form: 'crozzle', state: { ...state, rulesPath: null, termsPath: null } },
  })),
);

export const BACKUPS_FORMAT = { version: 2, schema: z.array(BACKUP), migrations: { 1: z.array(BACKUP_1) } };
