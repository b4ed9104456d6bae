// What the Puzzle Maker form holds: a table of words and clues as typed, the sheet's options, and a layout.
import { crosswordOf } from '../crossword';
import type { SheetOptions } from '../formats/parts';
import { isSameData } from '../formats/same-data';
import { checkEntries, type CheckedEntries } from '../importing/entries';
import type { Cells } from '../puzzle';
import { defaultInstruction, kindFor, type Worksheet } from '../sheet/worksheet';

export interface DraftRow {
  readonly text: string;
  readonly clue: string;
}

export interface PuzzleDraft {
  readonly rows: readonly DraftRow[];
  readonly title: string;
  readonly sheet: SheetOptions;
}

export interface DraftPuzzle {
  readonly draft: PuzzleDraft;
  /** Null until these very words have been laid out, and empty where no two cross. */
  readonly cells: Cells | null;
}

export const BLANK_ROW: DraftRow = { text: '', clue: '' };

export const NEW_PUZZLE: DraftPuzzle = {
  draft: { rows: [], title: '', sheet: { nameLine: true, wordBank: false } },
  cells: [],
};

const checked = new WeakMap<readonly DraftRow[], CheckedEntries>();

export function isFilled({ text, clue }: DraftRow): boolean {
  return text.trim() !== '' || clue.trim() !== '';
}

/** Remembered, as each keystroke asks several times, and of the draft before it too. */
export function checkDraft({ rows }: PuzzleDraft): CheckedEntries {
  if (!checked.has(rows)) checked.set(rows, checkEntries(rows));
  return checked.get(rows)!;
}

export function answersIn(draft: PuzzleDraft): string[] {
  return checkDraft(draft).entries.map(({ answer }) => answer);
}

/** Whether a layout of the one is a layout of the other. */
export function haveSameAnswers(one: PuzzleDraft, other: PuzzleDraft): boolean {
  return answersIn(one).sort().join() === answersIn(other).sort().join();
}

/** Blank rows make no difference. */
export function isSamePuzzle(one: DraftPuzzle, other: DraftPuzzle): boolean {
  const tidied = ({ draft, cells }: DraftPuzzle): unknown => ({ ...draft, rows: draft.rows.filter(isFilled), cells });
  return isSameData(tidied(one), tidied(other));
}

/** The one source of the preview and of every output. Null where there is no grid. */
export function worksheetOf({ draft, cells }: DraftPuzzle): Worksheet | null {
  if (!cells?.length) return null;
  const { nameLine, wordBank, ...chosen } = draft.sheet;
  const crossword = crosswordOf(draft.title.trim(), cells, checkDraft(draft).entries);
  const kind = kindFor(crossword, chosen.kind);
  return { crossword, kind, instruction: chosen.instruction ?? defaultInstruction(kind), nameLine, wordBank };
}
