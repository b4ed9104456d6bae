// Each output starts from the settled puzzle, through the same worksheet as the preview.
import { worksheetOf } from '../../../../src-shared/crozzle/puzzle-draft/draft';
import { writeDraft } from '../../../../src-shared/crozzle/puzzle-draft/file';
import { describeLayout, missingFrom } from '../../../../src-shared/crozzle/puzzle-draft/wording';
import type { Worksheet } from '../../../../src-shared/crozzle/sheet/worksheet';
import { plural } from '../../../../src-shared/crozzle/text';
import { ask, warn } from '../../shell/message-boxes';
import { openForm } from '../../shell/open-form';
import { putOut, type Output } from '../sheet/exports';
import { openSolve } from '../solve/window';
import type { MakerEditor } from './editor';
import { handToCrozzle } from './hand-over';

/** As many as a message box has room for. */
const MISSING_NAMED = 12;
/** Rows and columns beyond the grid, as room to move words by hand. */
const SPARE_LINES = 4;

async function settledWorksheet(editor: MakerEditor): Promise<Worksheet | null> {
  const puzzle = await editor.settled();
  const worksheet = worksheetOf(puzzle);
  if (worksheet === null) await warn(editor.window, 'There is no puzzle yet.', describeLayout(puzzle));
  return worksheet;
}

async function mayLeaveOut({ window, puzzle }: MakerEditor, verb: string): Promise<boolean> {
  const missing = missingFrom(puzzle).map(({ message }) => message);
  if (missing.length === 0) return true;
  const more = missing.length > MISSING_NAMED ? [`The table marks ${missing.length - MISSING_NAMED} more.`] : [];
  const answer = await ask(window, {
    message: `${plural(missing.length, 'row')} of the table ${missing.length === 1 ? 'is' : 'are'} not in the puzzle.`,
    detail: [...missing.slice(0, MISSING_NAMED), ...more].join('\n'),
    buttons: [`${verb} Anyway`, 'Cancel'],
  });
  return answer === `${verb} Anyway`;
}

export async function printPuzzle(editor: MakerEditor, output: Output): Promise<void> {
  const worksheet = await settledWorksheet(editor);
  if (worksheet && (await mayLeaveOut(editor, output === 'printer' ? 'Print' : 'Export'))) {
    await putOut(editor, output, worksheet);
  }
}

export async function solvePuzzle(editor: MakerEditor): Promise<void> {
  const worksheet = await settledWorksheet(editor);
  if (worksheet) openSolve(worksheet.crossword, worksheet.kind, worksheet);
}

export async function openInCrozzle(editor: MakerEditor): Promise<void> {
  const puzzle = await editor.settled();
  const { file, shared } = editor.state;
  const text = writeDraft(puzzle, SPARE_LINES);
  await openForm('crozzle');
  const handed = { text, file, isSaved: file !== null && !editor.unsaved, basedOn: shared?.text ?? null };
  if (await handToCrozzle(handed)) editor.update({ shared: { puzzle, text } });
}
