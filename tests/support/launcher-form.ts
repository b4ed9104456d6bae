// The launcher, and which forms are open.
import { expect } from 'vitest';
import { launch, type LaunchOptions, type Parlour } from './app';
import { Form } from './form';

export class LauncherForm extends Form {
  program(name: string) {
    return this.page.getByRole('button', { name, exact: true });
  }
}

export async function openLauncherForm(options?: LaunchOptions) {
  const parlour = await launch(options);
  const form = new LauncherForm(parlour, await parlour.page('launcher'));
  await form.program('War').waitFor();
  return form;
}

/** Waits until exactly these forms have a window on show, one each. */
export async function expectOpenForms({ app }: Parlour, ...forms: string[]) {
  const shown = () =>
    app.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()
        .filter((window) => window.isVisible())
        .map((window) => window.webContents.getURL().split('/')[2] ?? '')
        .toSorted(),
    );
  await expect.poll(shown).toEqual(forms.toSorted());
}
