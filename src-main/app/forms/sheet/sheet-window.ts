// A hidden page draws the sheet, under the same guards as every form.
import { BrowserWindow, type WebContents } from 'electron';
import type { SheetJob } from '../../../../src-shared/crozzle/sheet/sheet';
import type { Payload } from '../../../../src-shared/ipc';
import { answerRequests } from '../../shell/ipc';
import { pageOf } from '../../shell/protocol';
import { pagePreferences } from '../../shell/windows';

/** Only for a page that never answers, which would hold up every later command. */
const DRAWING_LIMIT_MS = 60_000;

/** The message is fit to show as it is. */
export class PrintError extends Error {}

type Drawing = Payload<'sheet:drawn'>;

export interface DrawnSheet extends Drawing {
  readonly page: WebContents;
}

function draw(window: BrowserWindow, job: SheetJob): Promise<Drawing> {
  return new Promise((resolve, reject) => {
    answerRequests(window, 'sheet', {
      'sheet:job': () => job,
      'sheet:drawn': resolve,
      'sheet:failed': (cause) => reject(new PrintError(cause)),
    });
    setTimeout(() => reject(new PrintError('Drawing the sheet took too long.')), DRAWING_LIMIT_MS).unref();
    // The page may be done, and closed, before its loading counts as finished.
    window.loadURL(pageOf('sheet')).catch(reject);
  });
}

function failureOf(window: BrowserWindow): Promise<never> {
  return new Promise((_resolve, reject) => {
    window.webContents.on('render-process-gone', () => reject(new PrintError('Drawing the sheet crashed.')));
    window.on('closed', () => reject(new PrintError('It was interrupted.')));
  });
}

/** Draws the sheet, and keeps its page for as long as `use` takes. */
export async function withSheet<Result>(
  job: SheetJob,
  use: (drawn: DrawnSheet) => Result | Promise<Result>,
): Promise<Result> {
  const window = new BrowserWindow({ show: false, webPreferences: pagePreferences() });
  const work = async (): Promise<Result> => use({ ...(await draw(window, job)), page: window.webContents });
  try {
    return await Promise.race([failureOf(window), work()]);
  } finally {
    if (!window.isDestroyed()) window.destroy();
  }
}
