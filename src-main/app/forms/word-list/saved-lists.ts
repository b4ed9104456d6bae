// Crozzle takes what the Word List form saves through here, so that the two forms need not import each other.
import type { List } from '../../../../src-shared/crozzle/document';

export interface ListFile {
  readonly path: string;
  /** The file that the form was opened on, which Save As leaves behind. */
  readonly source: string | null;
  /** Whether the user asked to go on with it in Crozzle. */
  readonly isToUse: boolean;
}

/** Words that go back to the crozzle that holds them. */
export interface HeldWords {
  readonly list: List;
  /** That crozzle's file. */
  readonly source: string | null;
}

/** Says whether the list was taken. */
type Receiver = (saved: ListFile | HeldWords) => Promise<boolean | undefined>;

let receiver: Receiver | null = null;

export function receiveSavedLists(next: Receiver | null): void {
  receiver = next;
}

export async function handOver(saved: ListFile | HeldWords): Promise<boolean> {
  return (await receiver?.(saved)) === true;
}
