import type { Skipped } from './skipped';
import type { Ranked } from './standings';

export const SAVE_COMMANDS = ['save-csv', 'save-feedback', 'save-log'] as const;
export const RANKING_COMMANDS = [
  'choose-folder',
  'add-files',
  'refresh',
  ...SAVE_COMMANDS,
  'previous-entry',
  'next-entry',
] as const;
export type RankingCommand = (typeof RANKING_COMMANDS)[number];

export const MAX_PATTERN_LENGTH = 1000;

export interface Progress {
  readonly done: number;
  /** 0 while the folders are being searched. */
  readonly total: number;
}

/** What the ranking form shows. */
export interface RankingView {
  readonly listName: string;
  readonly folderName: string;
  readonly strict: boolean;
  readonly pattern: string;
  readonly rows: readonly Ranked[];
  /** The names in each group that shares a grid, also those that a search hides. */
  readonly sameGrids: readonly (readonly string[])[];
  readonly skipped: readonly Skipped[];
  /** Null once the rows are complete. */
  readonly progress: Progress | null;
  readonly status: string;
  readonly canSave: boolean;
}
