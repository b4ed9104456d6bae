// The Word List form, found by the labels that a user sees.
import type { Parlour } from './app';
import { Form } from './form';

class WordListForm extends Form {
  readonly words = this.textBox('Words');
  readonly level = this.page.getByRole('combobox', { name: 'Level' });
  readonly problems = this.page.getByRole('listbox', { name: 'Problems' }).getByRole('option');
  readonly use = this.page.getByRole('button', { name: 'Save and Use in Crozzle' });

  textBox(name: string) {
    return this.page.getByRole('textbox', { name, exact: true });
  }
}

export async function wordListForm(parlour: Parlour) {
  const form = new WordListForm(parlour, await parlour.page('word-list'));
  await form.words.waitFor();
  return form;
}
