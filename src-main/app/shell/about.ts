import { app, dialog, type BrowserWindow } from 'electron';

export async function showAbout(window: BrowserWindow): Promise<void> {
  await dialog.showMessageBox(window, {
    type: 'info',
    title: 'About Parlour',
    message: `Parlour ${app.getVersion()}`,
    detail: [
      'Free software under the MIT licence.',
      'Card art by Adrian Kennard, in the public domain (CC0).',
      'The licences of the libraries are in THIRD-PARTY-LICENCES.txt.',
      `Running on Electron ${process.versions.electron}.`,
    ].join('\n'),
    buttons: ['OK'],
  });
}
