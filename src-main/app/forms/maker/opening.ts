import { clipboard } from 'electron';
import { signedFormatOf } from '../../../../src-shared/crozzle/formats/file-kind';
import { OWN_EXTENSION } from '../../../../src-shared/crozzle/formats/sets';
import type { Source } from '../../../../src-shared/crozzle/importing/types';
import { isSamePuzzle, NEW_PUZZLE } from '../../../../src-shared/crozzle/puzzle-draft/draft';
import { readDraft, type OpenedPuzzle } from '../../../../src-shared/crozzle/puzzle-draft/file';
import { digestOf } from '../../../files/disk-changes';
import { FileError } from '../../../files/file-error';
import { nameOf, stemOf } from '../../../files/file-name';
import { readSource, WORD_EXTENSIONS } from '../../../files/read-words';
import { chooseFileToOpen } from '../../shell/file-dialogs';
import { isAsset } from '../../shell/locations';
import { tryFiles, warn } from '../../shell/message-boxes';
import type { MakerEditor } from './editor';
import type { HandedPuzzle } from './hand-over';
import { mayDropPuzzle, PUZZLE } from './saving';

const REFUSED = 'The file cannot be opened.';

function isPuzzleFile(source: Source): source is string {
  return typeof source === 'string' && signedFormatOf(source) === 'own';
}

function describeOpening({ puzzle, isWholeFile }: OpenedPuzzle, name: string): string {
  const anew = puzzle.cells === null ? '. Its grid was no finished puzzle of its words, so this one is new' : '';
  return `Opened ${isWholeFile ? '' : 'a copy of '}${name}${anew}`;
}

async function openPuzzle(editor: MakerEditor, path: string, text: string): Promise<void> {
  const opened = readDraft(text);
  if ('refusal' in opened) throw new FileError('read', path, opened.refusal);
  const before = editor.state.file;
  if (!(await mayDropPuzzle(editor))) return;
  // Where the same file was saved just now, the text is already out of date.
  if (editor.state.file !== before && editor.state.file?.path === path) return;
  const file = opened.isWholeFile && !isAsset(path) ? { path, digest: digestOf(text) } : null;
  editor.open(opened.puzzle, { saved: opened.puzzle, file, status: describeOpening(opened, nameOf(path)) });
}

/** A `.crozzle` file replaces the puzzle. Other files give words, for a new puzzle or to add to this one. */
export async function openFile(editor: MakerEditor, path: string, isNew: boolean): Promise<void> {
  await tryFiles(editor.window, REFUSED, async () => {
    const source = await readSource(path);
    if (isPuzzleFile(source)) return openPuzzle(editor, path, source);
    if (isNew && !(await mayDropPuzzle(editor))) return;
    editor.receive({ source, file: { name: nameOf(path), stem: stemOf(path) }, isNew });
  });
}

export async function chooseAndOpen(editor: MakerEditor): Promise<void> {
  const filter = { name: 'Puzzles and words', extensions: [OWN_EXTENSION, ...WORD_EXTENSIONS] };
  const path = await chooseFileToOpen(editor.window, 'Open Puzzle or Words', { id: PUZZLE.id, filter });
  if (path !== null) await openFile(editor, path, true);
}

export async function chooseAndAdd(editor: MakerEditor): Promise<void> {
  const filter = { name: 'Words', extensions: WORD_EXTENSIONS };
  const path = await chooseFileToOpen(editor.window, 'Add Words', { id: PUZZLE.id, filter });
  if (path !== null) await openFile(editor, path, false);
}

export async function pasteWords(editor: MakerEditor): Promise<void> {
  const source = await clipboard.readText();
  if (source.trim() === '') editor.update({ status: 'The clipboard holds no text. Copy your words first' });
  else editor.receive({ source, file: null, isNew: false });
}

export async function newPuzzle(editor: MakerEditor): Promise<void> {
  if (await mayDropPuzzle(editor)) editor.open(NEW_PUZZLE, {});
}

/** What is unsaved in Crozzle is unsaved here too. */
export async function takeFromCrozzle(
  editor: MakerEditor,
  { text, file, isSaved }: Omit<HandedPuzzle, 'basedOn'>,
): Promise<void> {
  const { shared } = editor.state;
  // Crozzle has nothing new, so what has been done here since stands.
  if (shared?.text === text) return;
  const opened = readDraft(text);
  if ('refusal' in opened) return warn(editor.window, 'The puzzle cannot be edited here.', opened.refusal);
  const { puzzle, isWholeFile } = opened;
  if (!(shared && isSamePuzzle(shared.puzzle, editor.puzzle)) && !(await mayDropPuzzle(editor))) return;
  editor.open(puzzle, {
    saved: isSaved ? puzzle : NEW_PUZZLE,
    file: isWholeFile ? file : null,
    shared: isWholeFile ? { puzzle, text } : null,
    status: describeOpening(opened, file ? nameOf(file.path) : "Crozzle's puzzle"),
  });
}
