// The Sheet box, and the preview with what is to be said of its layout.
import {
  checkDraft,
  worksheetOf,
  type DraftPuzzle,
  type PuzzleDraft,
} from '../../src-shared/crozzle/puzzle-draft/draft';
import { describeLayout, type Missing } from '../../src-shared/crozzle/puzzle-draft/wording';
import { defaultInstruction } from '../../src-shared/crozzle/sheet/worksheet';
import { setText } from '../controls/element';
import type { MakerControls } from './form.designer';

/** The table names them all. */
const MISSING_NAMED = 2;
/**
 * A larger sheet takes long enough to be felt between keys, so it waits for a pause, and is only
 * sketched while it tightens.
 */
const QUICK_ROWS = 200;
const PAUSE_MS = 250;

let pause: number | undefined;

function setValue(box: HTMLInputElement, value: string): void {
  if (box.value !== value) box.value = value;
}

export function showOptions(boxes: MakerControls['sheet'], draft: PuzzleDraft): void {
  const { sheet } = draft;
  const { entries } = checkDraft(draft);
  const mayBeCrossword = entries.length === 0 || entries.some(({ clue }) => clue !== null);
  const kind = mayBeCrossword ? (sheet.kind ?? 'crossword') : 'fill-in';
  setValue(boxes.title, draft.title);
  setValue(boxes.instruction, sheet.instruction ?? defaultInstruction(kind));
  boxes.kinds[kind].checked = true;
  boxes.kinds.crossword.disabled = !mayBeCrossword;
  boxes.kinds.crossword.parentElement!.title = mayBeCrossword ? '' : 'A crossword needs clues.';
  boxes.nameLine.checked = sheet.nameLine;
  // A fill-in always lists its words.
  boxes.wordBank.checked = sheet.wordBank || kind === 'fill-in';
  boxes.wordBank.disabled = kind === 'fill-in';
}

/** Until new words have been laid out, the old sheet stays in view. */
export function showLayout(
  controls: MakerControls,
  puzzle: DraftPuzzle,
  isTightening: boolean,
  missing: readonly Missing[],
): void {
  setText(controls.summary, isTightening ? 'Fitting the words together…' : describeLayout(puzzle));
  const more = missing.length > MISSING_NAMED ? [`The table marks ${missing.length - MISSING_NAMED} more.`] : [];
  setText(controls.missing, [...missing.slice(0, MISSING_NAMED).map(({ message }) => message), ...more].join(' '));
  if (puzzle.cells === null) return;
  clearTimeout(pause);
  if (puzzle.draft.rows.length <= QUICK_ROWS) showSheet(controls, puzzle);
  else if (isTightening) showSheet(controls, puzzle, true);
  else pause = setTimeout(() => showSheet(controls, puzzle), PAUSE_MS);
}

function showSheet({ preview, welcome }: MakerControls, puzzle: DraftPuzzle, isSketch = false): void {
  const worksheet = worksheetOf(puzzle);
  preview.show(worksheet && { ...worksheet, isSketch });
  preview.element.hidden = worksheet === null;
  welcome.hidden = worksheet !== null;
}
