import type { Contest } from './contest';
import type { CrozzleDocument } from './document';

export const CREATE_SECONDS = { least: 1, offered: 30, contest: 300, most: 3600 } as const;

export const CROZZLE_COMMANDS = [
  'open-word-list',
  'open-crozzle',
  'new-word-list',
  'edit-word-list',
  'edit-rules',
  'save',
  'save-as',
  'save-log',
  'print',
  'export-pdf',
  'export-png',
  'export-ipuz',
  'solve',
  'validate',
  'rank',
  'previous-entry',
  'next-entry',
  'strict',
  'create',
  'stop',
  'rules',
] as const;
export type CrozzleCommand = (typeof CROZZLE_COMMANDS)[number];

/** What the empty form offers. */
export const FIRST_STEPS = ['check', 'check-sample', 'create', 'create-sample', 'make', 'contest'] as const;
export type FirstStep = (typeof FIRST_STEPS)[number];

/** All that the Crozzle form shows. */
export interface CrozzleView {
  readonly document: CrozzleDocument;
  /** Counts the documents that the main process made. While it stands still, the form's own is the latest. */
  readonly revision: number;
  /** Counts the times that files were opened, each of which starts a new undo history. */
  readonly opened: number;
  readonly listName: string | null;
  readonly rulesName: string | null;
  readonly gridName: string | null;
  readonly unsaved: boolean;
  readonly strict: boolean;
  /** The creator's run, while there is one. `startedAt` is in milliseconds since 1970. */
  readonly run: { readonly seconds: number; readonly startedAt: number } | null;
  /** The sample contest that the user is trying. */
  readonly contest: Contest | null;
  /** What happened last, for the status strip. */
  readonly status: string;
  readonly logPath: string;
  readonly enabled: Readonly<Record<CrozzleCommand, boolean>>;
}
