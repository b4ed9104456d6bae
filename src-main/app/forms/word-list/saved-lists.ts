import { Listeners } from '../../shell/listeners';

export interface SavedList {
  readonly path: string;
  /** The file that the form was opened on, which Save As leaves behind. */
  readonly source: string | null;
  /** Whether the user asked to go on with it in Crozzle. */
  readonly isToUse: boolean;
}

/** Crozzle listens here, so that the two forms need not import each other. */
export const savedLists = new Listeners<SavedList>();
