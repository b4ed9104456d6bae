// The Crozzle form's Print and Export.
import type { Crossword } from '../../../../src-shared/crozzle/crossword';
import { crosswordOfDocument, entriesOf, notesOf, type CrozzleDocument } from '../../../../src-shared/crozzle/document';
import {
  defaultInstruction,
  hasClues,
  kindFor,
  type PuzzleKind,
  type Worksheet,
} from '../../../../src-shared/crozzle/sheet/worksheet';
import { excerpt } from '../../../../src-shared/crozzle/text';
import { describeVerdict } from '../../../../src-shared/crozzle/verdict';
import { listed } from '../../../../src-shared/listed';
import type { Workspace } from '../crozzle/workspace';
import { ask } from '../../shell/message-boxes';
import { putOut, type Output } from './exports';

const CHOICES = {
  Crossword: 'A crossword has numbered clues.',
  'Fill-in Puzzle': 'A fill-in puzzle lists the placed words, and shows just enough letters to have one solution.',
  Solution: 'The solution shows the letters.',
};
type Choice = keyof typeof CHOICES;

const UNPLACED_NAMED = 12;

function choicesFor(crossword: Crossword, output: Output): Choice[] {
  const puzzles: Choice[] = hasClues(crossword) ? ['Crossword', 'Fill-in Puzzle'] : ['Fill-in Puzzle'];
  // An ipuz file always holds its solution.
  return output === 'ipuz' ? puzzles : [...puzzles, 'Solution'];
}

/** A contest's list is there to choose from, but a class's puzzle is meant to have every word. */
function describeUnplaced(document: CrozzleDocument, { words }: Crossword): string[] {
  const placed = new Set(words.map(({ answer }) => answer));
  const unplaced = entriesOf(document).flatMap(({ answer }) => (placed.has(answer) ? [] : excerpt(answer)));
  const more = unplaced.length > UNPLACED_NAMED ? [`${unplaced.length - UNPLACED_NAMED} more`] : [];
  return unplaced.length === 0
    ? []
    : [`Not in the puzzle: ${listed([...unplaced.slice(0, UNPLACED_NAMED), ...more])}.`];
}

/** Null where the user cancels. A class's puzzle comes as the Puzzle Maker prints it, and a contest's by itself. */
async function askForWorksheet(workspace: Workspace, output: Output): Promise<Worksheet | null> {
  const { stem, state } = workspace;
  const { sheet } = notesOf(state.document);
  const name = stem === 'Untitled' ? 'Crozzle' : stem;
  const crossword = crosswordOfDocument(state.document, sheet ? '' : name);
  const isForClass = sheet !== undefined || hasClues(crossword);
  const choices = choicesFor(crossword, output);
  const details = choices.map((choice) => CHOICES[choice]);
  if (isForClass && (output === 'printer' || output === 'pdf')) details.push('A puzzle is followed by its answer key.');
  const report = workspace.report();
  const choice = await ask(workspace.window, {
    message: `What do you want to ${output === 'printer' ? 'print' : 'export'}?`,
    detail: [
      details.join(' '),
      ...(report.valid ? [] : [describeVerdict(report)]),
      ...(isForClass ? describeUnplaced(state.document, crossword) : []),
    ].join('\n\n'),
    buttons: [...choices, 'Cancel'],
  });
  if (choice === undefined || choice === 'Cancel') return null;

  const kind: PuzzleKind = choice === 'Fill-in Puzzle' ? 'fill-in' : 'crossword';
  const puzzle = isForClass ? undefined : 'puzzle';
  return {
    crossword,
    kind,
    instruction: (kindFor(crossword, sheet?.kind) === kind ? sheet?.instruction : null) ?? defaultInstruction(kind),
    nameLine: sheet?.nameLine ?? isForClass,
    wordBank: sheet?.wordBank ?? false,
    only: choice === 'Solution' ? 'key' : puzzle,
  };
}

/** Asks for a puzzle or the solution, and prints or exports it. */
export async function printCrozzle(workspace: Workspace, output: Output): Promise<void> {
  const worksheet = await askForWorksheet(workspace, output);
  if (worksheet !== null) await putOut(workspace, output, worksheet);
}
