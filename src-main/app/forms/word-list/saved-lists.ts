import type { List } from '../../../../src-shared/crozzle/document';
import { Listeners } from '../../shell/listeners';

export interface ListFile {
  readonly path: string;
  /** The file that the form was opened on, which Save As leaves behind. */
  readonly source: string | null;
  /** Whether the user asked to go on with it in Crozzle. */
  readonly isToUse: boolean;
}

/** A list that was written to a file, or words that go back to the crozzle that holds them. */
export type SavedList = ListFile | List;

/** Crozzle listens here, so that the two forms need not import each other. */
export const savedLists = new Listeners<SavedList>();
