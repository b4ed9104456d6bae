import type { CrozzleDocument } from './document';

export const CREATE_SECONDS = { least: 1, offered: 30, contest: 300, most: 3600 } as const;

export const CROZZLE_COMMANDS = [
  'open-word-list',
  'open-crozzle',
  'save',
  'save-as',
  'save-log',
  'validate',
  'strict',
  'create',
  'stop',
  'rules',
] as const;
export type CrozzleCommand = (typeof CROZZLE_COMMANDS)[number];

/** All that the Crozzle form shows. */
export interface CrozzleView {
  readonly document: CrozzleDocument;
  readonly listName: string | null;
  readonly gridName: string | null;
  readonly unsaved: boolean;
  readonly strict: boolean;
  /** The creator's run, while there is one. `startedAt` is in milliseconds since 1970. */
  readonly run: { readonly seconds: number; readonly startedAt: number } | null;
  /** What happened last, for the status strip. */
  readonly status: string;
  readonly logPath: string;
  readonly enabled: Readonly<Record<CrozzleCommand, boolean>>;
}
