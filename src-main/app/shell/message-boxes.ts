import { dialog, type BrowserWindow } from 'electron';
import { FileError } from '../../files/file-error';
import { isOpen } from './is-open';

export type SaveAnswer = 'save' | 'discard' | 'cancel';

export async function warn(window: BrowserWindow, message: string, detail: string): Promise<void> {
  if (!isOpen(window)) return;
  await dialog.showMessageBox(window, { type: 'warning', title: 'Parlour', message, detail, buttons: ['OK'] });
}

/** Gives null, having told the user why, where a file cannot be read or written. */
export async function tryFiles<Result>(
  window: BrowserWindow,
  failure: string,
  work: () => Promise<Result>,
): Promise<Result | null> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    await warn(window, failure, error.message);
    return null;
  }
}

export interface Question<Button extends string> {
  readonly message: string;
  readonly detail: string;
  /** Esc chooses the last, so that one must be harmless. */
  readonly buttons: readonly Button[];
  /** The one that Enter chooses, if not the first. */
  readonly preferred?: NoInfer<Button>;
}

/** Gives the button that was chosen. */
export async function ask<Button extends string>(
  window: BrowserWindow,
  { message, detail, buttons, preferred }: Question<Button>,
): Promise<Button | undefined> {
  if (!isOpen(window)) return undefined;
  const { response } = await dialog.showMessageBox(window, {
    type: 'question',
    title: 'Parlour',
    message,
    detail,
    buttons: [...buttons],
    defaultId: preferred ? buttons.indexOf(preferred) : 0,
    cancelId: buttons.length - 1,
    noLink: true,
  });
  return buttons[response];
}

export async function askToSave(window: BrowserWindow, what: string): Promise<SaveAnswer> {
  const answer = await ask(window, {
    message: `Do you want to save ${what}?`,
    detail: "It will be lost if you don't.",
    buttons: ['Save', "Don't Save", 'Cancel'],
  });
  if (answer === 'Save') return 'save';
  return answer === "Don't Save" ? 'discard' : 'cancel';
}

export function askToOverwrite(
  window: BrowserWindow,
  name: string,
): Promise<'Overwrite' | 'Save As…' | 'Cancel' | undefined> {
  return ask(window, {
    message: `${name} has changed on disk since it was opened or saved.`,
    detail: 'If you overwrite it, those changes will be lost.',
    buttons: ['Overwrite', 'Save As…', 'Cancel'],
    preferred: 'Save As…',
  });
}
