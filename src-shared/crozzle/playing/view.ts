// What passes between the Solve form and the main process.
import * as z from 'zod/mini';
import { DIRECTIONS } from '../rules/rules';
import type { Scope } from './entering';
import type { Progress } from './progress';
import type { KeyedPuzzle } from './web-page';

export type PlayerCommand = `${'check' | 'reveal'}-${Scope}` | 'start-again' | 'help';

export const PROGRESS = z.object({
  letters: z.string(),
  marks: z.string(),
  at: z.uint32(),
  direction: z.enum(DIRECTIONS),
});

export interface Attempt extends KeyedPuzzle {
  /** Null before the first move. */
  readonly progress: Progress | null;
}
