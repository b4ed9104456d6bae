import { app } from 'electron';
import { layOutPages, layOutPicture, type SheetContent } from '../../../../src-shared/crozzle/sheet/lay-out';
import { PrintError, withSheet } from './sheet-window';

/** The layout fits both sizes, so a wrong guess only shifts the margins. */
const LETTER_COUNTRIES = 'BZ CA CL CO CR GT MX NI PA PH PR SV US VE'.split(' ');

function paperSize(): 'A4' | 'Letter' {
  return LETTER_COUNTRIES.includes(app.getLocaleCountryCode()) ? 'Letter' : 'A4';
}

export function pdfOf(content: SheetContent): Promise<Uint8Array> {
  const sheet = layOutPages(content);
  return withSheet({ sheet, output: 'pdf' }, ({ page }) =>
    page.printToPDF({ pageSize: paperSize(), landscape: sheet.landscape }),
  );
}

export function pngOf(content: SheetContent): Promise<Uint8Array> {
  return withSheet({ sheet: layOutPicture(content), output: 'png' }, ({ picture }) => {
    if (!picture?.length) throw new PrintError('There is not enough memory for the picture.');
    return picture;
  });
}

/** Opens the system's print dialog. False where the user cancels it. */
export function sendToPrinter(content: SheetContent): Promise<boolean> {
  const sheet = layOutPages(content);
  const options = { pageSize: paperSize(), landscape: false, color: false };
  return withSheet({ sheet, output: 'printer' }, ({ page }) => {
    return new Promise<boolean>((resolve, reject) => {
      page.print(options, (success, reason) => {
        if (success || /cancel/i.test(reason)) resolve(success);
        else reject(new PrintError(`${reason}. Check that a printer is set up, or use File > Export PDF.`));
      });
    });
  });
}
