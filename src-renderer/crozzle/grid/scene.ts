// All that is drawn in the grid.
import { regionBetween, type Region } from '../../../src-shared/crozzle/editing/region';
import type { Cell, Cells, Direction, PlacedWord, Size } from '../../../src-shared/crozzle/puzzle';
import type { Colours } from './colours';

/** The cells of what is chosen in a list. One with a letter of its own shows that, as a preview. */
export interface Marks {
  readonly cells: readonly (Cell & { readonly letter?: string })[];
  readonly kind: 'problem' | 'word';
}

export interface Annotations {
  readonly words: readonly PlacedWord[];
  readonly flawed: readonly Cell[];
  readonly locked: readonly Cell[];
}

/** The selection reaches from the anchor to the cell. */
export interface Caret {
  readonly cell: Cell;
  readonly anchor: Cell;
  readonly direction: Direction;
}

export interface Scene {
  readonly cells: Cells;
  /** What the word list allows. */
  readonly size: Size;
  /** What is drawn: the size, and any letters beyond it. */
  readonly extent: Size;
  readonly marks: Marks;
  readonly annotations: Annotations;
  readonly caret: Caret;
  readonly hasFocus: boolean;
  readonly colours: Colours;
  readonly font: string;
}

export const NO_MARKS: Marks = { cells: [], kind: 'word' };
export const NO_ANNOTATIONS: Annotations = { words: [], flawed: [], locked: [] };
export const FIRST_CARET: Caret = { cell: { row: 0, column: 0 }, anchor: { row: 0, column: 0 }, direction: 'across' };

export function selectionOf({ anchor, cell }: Caret): Region {
  return regionBetween(anchor, cell);
}
