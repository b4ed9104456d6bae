// What passes between the word list form and the main process.
import * as z from 'zod/mini';
import type { Source } from '../importing/types';
import { DRAFT_LEVELS, type ListDraft } from './draft';

export const LIST_COMMANDS = ['import', 'save', 'save-as', 'use', 'close'] as const;
export type ListCommand = (typeof LIST_COMMANDS)[number];

export const LIST_DRAFT = z.object({
  words: z.string(),
  rows: z.string(),
  columns: z.string(),
  level: z.nullable(z.enum(DRAFT_LEVELS)),
});

export interface ListView {
  readonly name: string;
  readonly unsaved: boolean;
  readonly status: string;
  /** Given only where the boxes must be filled anew, so that typing is never overtaken by its own echo. */
  readonly draft?: ListDraft;
  /** Given only where files are to be imported. The form answers with their words. */
  readonly sources?: readonly Source[];
}
