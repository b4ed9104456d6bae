import { dialog, type BrowserWindow } from 'electron';

export type SaveAnswer = 'save' | 'discard' | 'cancel';

export async function warn(window: BrowserWindow, message: string, detail: string): Promise<void> {
  if (window.isDestroyed()) return;
  await dialog.showMessageBox(window, { type: 'warning', title: 'Parlour', message, detail, buttons: ['OK'] });
}

export async function askToSave(window: BrowserWindow, what: string): Promise<SaveAnswer> {
  const answers = ['save', 'discard', 'cancel'] as const;
  const { response } = await dialog.showMessageBox(window, {
    type: 'question',
    title: 'Parlour',
    message: `Do you want to save ${what}?`,
    detail: "It will be lost if you don't.",
    buttons: ['Save', "Don't Save", 'Cancel'],
    defaultId: answers.indexOf('save'),
    cancelId: answers.indexOf('cancel'),
    noLink: true,
  });
  return answers[response] ?? 'cancel';
}
