import { titleOf } from '../../../../src-shared/crozzle/document';
import type { SheetContent } from '../../../../src-shared/crozzle/sheet/lay-out';
import type { SheetKind } from '../../../../src-shared/crozzle/sheet/sheet';
import { excerpt } from '../../../../src-shared/crozzle/text';
import { describeVerdict } from '../../../../src-shared/crozzle/verdict';
import type { Workspace } from '../crozzle/workspace';
import { writeBeside } from '../crozzle/writing';
import { chooseFileToSave } from '../../shell/file-dialogs';
import { ask, warn } from '../../shell/message-boxes';
import { pdfOf, pngOf, sendToPrinter } from './outputs';
import { PrintError } from './sheet-window';

const EXPORTS = {
  pdf: { title: 'Export PDF', files: 'PDF documents', bytesOf: pdfOf },
  png: { title: 'Export PNG', files: 'PNG pictures', bytesOf: pngOf },
} as const;

async function askForKind(workspace: Workspace, verb: string): Promise<SheetKind | null> {
  const report = workspace.report();
  const caution = report.valid ? '' : `\n\n${describeVerdict(report)}`;
  const answer = await ask(workspace.window, {
    message: `What do you want to ${verb}?`,
    detail: `A fill-in puzzle lists the placed words by length, and shows just enough letters to have one solution. The solution shows the letters.${caution}`,
    buttons: ['Fill-in Puzzle', 'Solution', 'Cancel'],
  });
  if (answer === 'Solution') return 'solution';
  return answer === 'Fill-in Puzzle' ? 'fill-in' : null;
}

async function exportTo(
  workspace: Workspace,
  format: 'pdf' | 'png',
  stem: string,
  content: SheetContent,
): Promise<void> {
  const { title, files, bytesOf } = EXPORTS[format];
  const type = { id: 'sheet', filter: { name: files, extensions: [format] } };
  const name = `${stem} ${content.kind === 'solution' ? 'solution' : 'puzzle'}.${format}`;
  const path = await chooseFileToSave(workspace.window, title, type, name);
  if (path !== null) await writeBeside(workspace, path, await bytesOf(content), workspace.inputs);
}

/** Asks for the solution or a fill-in puzzle, and prints or exports it. */
export async function printCrozzle(workspace: Workspace, output: 'printer' | 'pdf' | 'png'): Promise<void> {
  const kind = await askForKind(workspace, output === 'printer' ? 'print' : 'export');
  if (kind === null) return;
  const { stem } = workspace;
  const title = titleOf(workspace.state.document) || (stem === 'Untitled' ? 'Crozzle' : stem);
  const content = { kind, title: excerpt(title), cells: workspace.report().cells };
  try {
    if (output !== 'printer') await exportTo(workspace, output, stem, content);
    else if (await sendToPrinter(content)) workspace.update({ status: 'Sent to the printer' });
  } catch (error) {
    if (!(error instanceof PrintError)) throw error;
    await warn(workspace.window, `Nothing was ${output === 'printer' ? 'printed' : 'exported'}.`, error.message);
  }
}
