// A worksheet goes to the printer or into a file, from any form.
import { writeIpuz } from '../../../../src-shared/crozzle/formats/ipuz/write';
import type { Worksheet } from '../../../../src-shared/crozzle/sheet/worksheet';
import { writeHtml } from '../../../files/write-html';
import { chooseFileToSave } from '../../shell/file-dialogs';
import { warn } from '../../shell/message-boxes';
import { writeBeside, type Saver } from '../crozzle/writing';
import { pdfOf, pngOf, sendToPrinter } from './outputs';
import { PrintError } from './sheet-window';

interface Exporter extends Saver {
  /** What the file is named after. */
  readonly stem: string;
  /** The files that it must not overwrite. */
  readonly inputs: (string | null)[];
}

export type Output = 'printer' | keyof typeof EXPORTS;

const EXPORTS = {
  pdf: { title: 'Export PDF', files: 'PDF documents', contentOf: pdfOf },
  png: { title: 'Export PNG', files: 'PNG pictures', contentOf: pngOf },
  ipuz: {
    title: 'Export ipuz',
    files: 'ipuz crosswords',
    contentOf: ({ crossword, kind }: Worksheet) => writeIpuz(crossword, kind),
  },
  html: {
    title: 'Export HTML',
    files: 'Web pages',
    contentOf: (worksheet: Worksheet) => writeHtml(worksheet.crossword, worksheet.kind, worksheet),
  },
} as const;

async function exportTo(form: Exporter, format: keyof typeof EXPORTS, worksheet: Worksheet): Promise<void> {
  const { title, files, contentOf } = EXPORTS[format];
  const type = { id: 'sheet', filter: { name: files, extensions: [format] } };
  const name = `${form.stem} ${worksheet.only === 'key' ? 'solution' : 'puzzle'}.${format}`;
  const path = await chooseFileToSave(form.window, title, type, name);
  if (path !== null) await writeBeside(form, path, await contentOf(worksheet), form.inputs);
}

export async function putOut(form: Exporter, output: Output, worksheet: Worksheet): Promise<void> {
  try {
    if (output !== 'printer') await exportTo(form, output, worksheet);
    else if (await sendToPrinter(worksheet)) form.update({ status: 'Sent to the printer' });
  } catch (error) {
    if (!(error instanceof PrintError)) throw error;
    await warn(form.window, `Nothing was ${output === 'printer' ? 'printed' : 'exported'}.`, error.message);
  }
}
