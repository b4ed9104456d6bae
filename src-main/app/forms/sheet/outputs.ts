import { app } from 'electron';
import type { Worksheet } from '../../../../src-shared/crozzle/sheet/worksheet';
import { PrintError, withSheet } from './sheet-window';

/** The layout fits both sizes, so a wrong guess only shifts the margins. */
const LETTER_COUNTRIES = 'BZ CA CL CO CR GT MX NI PA PH PR SV US VE'.split(' ');

function paperSize(): 'A4' | 'Letter' {
  return LETTER_COUNTRIES.includes(app.getLocaleCountryCode()) ? 'Letter' : 'A4';
}

export function pdfOf(worksheet: Worksheet): Promise<Uint8Array> {
  return withSheet({ worksheet, output: 'pdf' }, ({ page, landscape }) =>
    page.printToPDF({ pageSize: paperSize(), landscape }),
  );
}

export function pngOf(worksheet: Worksheet): Promise<Uint8Array> {
  return withSheet({ worksheet, output: 'png' }, ({ picture }) => {
    if (!picture?.length) throw new PrintError('There is not enough memory for the picture.');
    return picture;
  });
}

/** Opens the system's print dialog. False where the user cancels it. */
export function sendToPrinter(worksheet: Worksheet): Promise<boolean> {
  const options = { pageSize: paperSize(), landscape: false, color: false };
  return withSheet({ worksheet, output: 'printer' }, ({ page }) => {
    return new Promise<boolean>((resolve, reject) => {
      page.print(options, (success, reason) => {
        if (success || /cancel/i.test(reason)) resolve(success);
        else reject(new PrintError(`${reason}. Check that a printer is set up, or use File > Export PDF.`));
      });
    });
  });
}
