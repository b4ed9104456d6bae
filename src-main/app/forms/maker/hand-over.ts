// Crozzle takes a made puzzle through here, so that the two forms need not import each other.
import type { KnownFile } from '../../../files/disk-changes';

export interface HandedPuzzle {
  /** As a `.crozzle` file. */
  readonly text: string;
  /** Where it was last read or written. */
  readonly file: KnownFile | null;
  readonly isSaved: boolean;
  /** An earlier version that the giver has built on, and that may therefore be replaced with no question. */
  readonly basedOn: string | null;
}

/** Says whether the puzzle was taken. */
type Receiver = (puzzle: HandedPuzzle) => Promise<boolean | undefined>;

let receiver: Receiver | null = null;

export function receiveMadePuzzles(next: Receiver | null): void {
  receiver = next;
}

export async function handToCrozzle(puzzle: HandedPuzzle): Promise<boolean> {
  return (await receiver?.(puzzle)) === true;
}
