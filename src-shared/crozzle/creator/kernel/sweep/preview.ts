// What an across word would do to this column and the next. Few words are any good, and this tells which far better
// than their terms do. Words with one second letter share it, so it costs much less than valuing each in full.
import { cellInNextColumn } from './cells';
import { NEXT_COLUMN, revalueColumns, THIS_COLUMN } from './columns';
import { row } from './cursor';
import { Draft } from './draft';

const CELLS = 256;

/** By the word's cell in the next column: the change, and the preview in which it was found. */
const changes = fixedArray<f32>(CELLS);
const foundIn = fixedArray<i32>(CELLS);
let preview = 0;

/** Its key is the change so far. */
const sketch = new Draft();
let staleColumns = 0;

/** The draft lacks only the word. One that begins at a down word's letter leaves this column as it is. */
export function beginPreview(draft: Draft, isInDownWord: bool): void {
  preview++;
  sketch.copy(draft);
  sketch.key = 0;
  staleColumns = isInDownWord ? NEXT_COLUMN : THIS_COLUMN | NEXT_COLUMN;
}

/** If the cursor's row held these contents. The word itself still counts as free. */
export function changeOfNearColumns(contents: i32): f32 {
  const cell = cellInNextColumn(contents);
  if (foundIn[cell] !== preview) {
    sketch.put(row, contents);
    revalueColumns(sketch, staleColumns);
    staleColumns = NEXT_COLUMN;
    foundIn[cell] = preview;
    changes[cell] = sketch.key;
  }
  return changes[cell];
}
