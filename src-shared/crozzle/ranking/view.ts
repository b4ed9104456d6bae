import type { Ranked } from './standings';

export const RANKING_COMMANDS = ['choose-folder', 'add-files', 'refresh', 'save-csv'] as const;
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
  /** Null once the rows are complete. */
  readonly progress: Progress | null;
  readonly status: string;
  readonly canSave: boolean;
}
