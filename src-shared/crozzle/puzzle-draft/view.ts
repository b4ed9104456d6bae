// What passes between the Puzzle Maker form and the main process.
import * as z from 'zod/mini';
import { CELLS } from '../document-schema';
import { SHEET_OPTIONS } from '../formats/own/schema';
import type { Source } from '../importing/types';
import type { DraftPuzzle } from './draft';

/** Those that need a grid. */
export const GRID_COMMANDS = [
  'printer',
  'pdf',
  'png',
  'ipuz',
  'html',
  'another-layout',
  'solve',
  'open-in-crozzle',
] as const;
export const MAKER_COMMANDS = [
  'new',
  'open',
  'add-file',
  'paste',
  'save',
  'save-as',
  'undo',
  'redo',
  ...GRID_COMMANDS,
] as const;
export type MakerCommand = (typeof MAKER_COMMANDS)[number];

const DRAFT = z.object({
  rows: z.readonly(z.array(z.object({ text: z.string(), clue: z.string() }))),
  title: z.string(),
  sheet: SHEET_OPTIONS,
});

export const DRAFT_PUZZLE = z.object({ draft: DRAFT, cells: z.nullable(CELLS) });

export const DRAFT_EDIT = z.object({
  revision: z.uint32(),
  draft: DRAFT,
  /** Given for a keystroke. It numbers the visits to text boxes, and all that is typed in one is one step to undo. */
  visit: z.optional(z.uint32()),
  /** Whether these words begin a new, untitled puzzle. */
  isNew: z.optional(z.boolean()),
});
export type DraftEdit = z.infer<typeof DRAFT_EDIT>;

export interface MakerView extends DraftPuzzle {
  /** Counts the drafts that the main process made. While it stands still, the form's own is the latest. */
  readonly revision: number;
  readonly name: string;
  readonly unsaved: boolean;
  readonly isTightening: boolean;
  /** What happened last, for the status strip. */
  readonly status: string;
  readonly disabled: readonly MakerCommand[];
}

/** Words on their way to the form, where the importer may have a question about them. */
export interface Arrival {
  readonly source: Source;
  /** Null for the clipboard. */
  readonly file: { readonly name: string; readonly stem: string } | null;
  /** Whether they begin a new puzzle. Otherwise they are added. */
  readonly isNew: boolean;
}
