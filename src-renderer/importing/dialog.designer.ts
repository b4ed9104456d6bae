import { SEPARATOR_NAMES, SEPARATORS } from '../../src-shared/crozzle/importing/types';
import { withAccessKey } from '../controls/access-keys';
import { button } from '../controls/button';
import { dialog } from '../controls/dialog';
import { element, panel, uniqueId } from '../controls/element';
import { labelFor } from '../controls/label';
import './dialog.css';

export interface ImportControls {
  readonly box: HTMLDialogElement;
  readonly question: HTMLElement;
  readonly questionText: HTMLElement;
  readonly answers: HTMLElement;
  readonly sheet: HTMLSelectElement;
  readonly separator: HTMLSelectElement;
  readonly wordColumn: HTMLSelectElement;
  readonly clueColumn: HTMLSelectElement;
  readonly dropMarks: HTMLInputElement;
  readonly table: HTMLTableElement;
  readonly summary: HTMLElement;
  readonly ok: HTMLButtonElement;
  readonly cancel: HTMLButtonElement;
}

export function option(value: string | number, text: string): HTMLOptionElement {
  return element('option', { value: String(value) }, text);
}

export function initializeComponent(sheets: readonly string[], takesClues: boolean): ImportControls {
  const questionText = element('p', { id: uniqueId() });
  const answers = panel('row');
  const parts = {
    questionText,
    answers,
    question: element(
      'div',
      { class: 'question', role: 'group', 'aria-labelledby': questionText.id },
      questionText,
      answers,
    ),
    sheet: element('select', {}, ...sheets.map((name, index) => option(index, name))),
    separator: element('select', {}, ...SEPARATOR_NAMES.map((name) => option(name, SEPARATORS[name]))),
    wordColumn: element('select'),
    clueColumn: element('select'),
    dropMarks: element('input', { type: 'checkbox' }),
    table: element('table', { 'aria-label': 'Lines' }),
    summary: element('p', { role: 'status' }),
    ok: button('OK', 'submit'),
    cancel: button('Cancel'),
  };
  const field = (label: string, select: HTMLSelectElement): HTMLElement =>
    panel('choice', labelFor(select, label), select);
  const choices = panel(
    'choices',
    ...(sheets.length > 1 ? [field('&Sheet', parts.sheet)] : []),
    field('&Divide lines at', parts.separator),
    field('&Words', parts.wordColumn),
    ...(takesClues ? [field('&Clues', parts.clueColumn)] : []),
  );
  const marks = element(
    'label',
    { class: 'row' },
    parts.dropMarks,
    element('span', {}, ...withAccessKey('Drop &numbering and bullets', parts.dropMarks)),
  );
  const lines = element(
    'div',
    { class: 'sunken lines', role: 'region', 'aria-label': 'How each line is read', tabindex: '0' },
    parts.table,
  );
  const box = dialog('Import Words', [parts.question, parts.summary, choices, marks, lines], [parts.ok, parts.cancel]);
  box.classList.add('import-dialog');
  return { ...parts, box };
}
