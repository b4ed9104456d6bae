import type { CrozzleDocument } from './document';
export declare const CREATE_SECONDS: {
  readonly least: 1;
  readonly offered: 30;
  readonly contest: 300;
  readonly most: 3600;
};
export declare const CROZZLE_COMMANDS: readonly [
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
];
export type CrozzleCommand = (typeof CROZZLE_COMMANDS)[number];
/** All that the Crozzle form shows. */
export interface CrozzleView {
  readonly document: CrozzleDocument;
  readonly listName: string | null;
  readonly gridName: string | null;
  readonly unsaved: boolean;
  readonly strict: boolean;
  /** The creator's run, while there is one. `startedAt` is in milliseconds since 1970. */
  readonly run: {
    readonly seconds: number;
    readonly startedAt: number;
  } | null;
  /** What happened last, for the status strip. */
  readonly status: string;
  readonly logPath: string;
  readonly enabled: Readonly<Record<CrozzleCommand, boolean>>;
}
