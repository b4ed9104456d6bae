// A word list while it is being written: what the form's boxes hold, right or wrong.
import { LEVEL_NAMES } from '../rules/levels';

/** In place of a level, for words that go back to the open crozzle and its rules. */
export const OPEN_RULES = 'As in Crozzle';
export const DRAFT_LEVELS = [...LEVEL_NAMES, OPEN_RULES] as const;

export interface ListDraft {
  readonly words: string;
  readonly rows: string;
  readonly columns: string;
  /** Null where the file that was opened names no known level. */
  readonly level: (typeof DRAFT_LEVELS)[number] | null;
}

export const NEW_DRAFT: ListDraft = { words: '', rows: '15', columns: '15', level: LEVEL_NAMES[0] };

export function isSameDraft(a: ListDraft, b: ListDraft): boolean {
  return a.words.trim() === b.words.trim() && a.rows === b.rows && a.columns === b.columns && a.level === b.level;
}
