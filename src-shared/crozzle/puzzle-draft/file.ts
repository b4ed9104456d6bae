// A draft as a `.crozzle` file, and back.
import { cropped } from '../crossword';
import {
  checkDocument,
  documentOf,
  entriesOf,
  listAsTyped,
  notesOf,
  rulesOf,
  titleOf,
  type CrozzleDocument,
} from '../document';
import { writeOwnFile } from '../formats/own/write';
import { MAX_SIZE } from '../formats/parts';
import { isSameData } from '../formats/same-data';
import { isOwnFile } from '../formats/sets';
import { refusalOfCount, WORD_COUNT } from '../importing/entries';
import { judge } from '../judging/judge';
import { contentsOf, madeOf, MAKER_RULES } from '../making/made';
import { describePlace } from '../problem';
import type { Cells, Size } from '../puzzle';
import { answersIn, checkDraft, isFilled, NEW_PUZZLE, type DraftPuzzle, type PuzzleDraft } from './draft';

export interface OpenedPuzzle {
  readonly puzzle: DraftPuzzle;
  /** False where saving over the file would lose what the form does not hold: other rules, points, locks or faults. */
  readonly isWholeFile: boolean;
}

/** Faulty rows are set aside in it, so that they are kept and the puzzle is valid all the same. */
export function writeDraft({ draft: typed, cells }: DraftPuzzle, spareLines = 0): string {
  const draft = { ...typed, rows: typed.rows.filter(isFilled) };
  const { entries, problems } = checkDraft(draft);
  const setAside = problems.map(({ row }) => ({ row: row + 1, ...draft.rows[row]! }));
  const contents = contentsOf(draft.title, entries, madeOf(answersIn(draft), cells ?? []));
  const sideOf = (side: keyof Size): number => Math.min(contents.size[side] + spareLines, MAX_SIZE[side]);
  return writeOwnFile({
    ...contents,
    size: { rows: sideOf('rows'), columns: sideOf('columns') },
    notes: { sheet: draft.sheet, setAside: setAside.length > 0 ? setAside : undefined },
  });
}

/** A grid that was edited by hand stays, as long as it is still a puzzle of these words. */
function layoutFor(draft: PuzzleDraft, grid: Cells): Cells | null {
  const [words, cells] = [answersIn(draft), cropped(grid)];
  if (cells.length === 0) return words.length < WORD_COUNT.least ? [] : null;
  return judge({ ...MAX_SIZE, rules: MAKER_RULES, words }, cells).valid ? cells : null;
}

export function readDraft(text: string): OpenedPuzzle | { readonly refusal: string } {
  const document = documentOf({ grid: text });
  const report = checkDocument(document, false);
  const typed = listAsTyped(document)?.entries ?? [];
  const fault = report.problems.find(({ stage, severity }) => stage === 'grid' && severity === 'error');
  if (fault && typed.length === 0) return { refusal: `at ${describePlace(fault)}: ${fault.message}` };

  const { sheet = NEW_PUZZLE.draft.sheet, setAside = [] } = notesOf(document);
  const count = typed.length + setAside.length;
  if (count > WORD_COUNT.most) return { refusal: refusalOfCount(count) ?? '' };
  const rows = typed.map(({ text: word, clue = '' }) => ({ text: word, clue }));
  for (const { row, ...aside } of setAside) rows.splice(row - 1, 0, aside);
  const draft = { rows, title: titleOf(document), sheet };

  const isWholeFile =
    !fault &&
    document.locks.length === 0 &&
    isSameData(rulesOf(document), MAKER_RULES) &&
    typed.every(({ points }) => points === undefined) &&
    isSameData(
      entriesOf(document).map(({ answer }) => answer),
      answersIn(draft),
    );
  return { puzzle: { draft, cells: layoutFor(draft, report.cells) }, isWholeFile };
}

/** Whether its words are for the Puzzle Maker to edit. The Word List form has no clues, and only A to Z. */
export function isMadePuzzle(document: CrozzleDocument): boolean {
  if (listAsTyped(document)?.entries.some(({ answer }) => answer !== undefined)) return true;
  const isMade = notesOf(document).sheet !== undefined || isSameData(rulesOf(document), MAKER_RULES);
  return isMade && isOwnFile(document.texts);
}
