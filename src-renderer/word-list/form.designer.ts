import type { ListCommand } from '../../src-shared/crozzle/list-draft/view';
import { DRAFT_LEVELS } from '../../src-shared/crozzle/list-draft/draft';
import { button } from '../controls/button';
import { element, panel, uniqueId } from '../controls/element';
import { groupBox } from '../controls/group-box';
import { labelFor } from '../controls/label';
import { ListBox } from '../controls/list-box';
import { textBox } from '../controls/text-box';

export interface WordListControls {
  readonly boxes: {
    readonly words: HTMLTextAreaElement;
    readonly rows: HTMLInputElement;
    readonly columns: HTMLInputElement;
    readonly level: HTMLSelectElement;
  };
  readonly commands: Readonly<Record<Exclude<ListCommand, 'save-as'>, HTMLButtonElement>>;
  readonly split: HTMLButtonElement;
  readonly levelHint: HTMLElement;
  readonly verdict: HTMLElement;
  readonly problems: ListBox;
  readonly status: HTMLElement;
  readonly line: HTMLElement;
}

function hintFor(control: HTMLElement, text = ''): HTMLElement {
  const hint = element('p', { id: uniqueId(), class: 'muted' }, text);
  control.setAttribute('aria-describedby', hint.id);
  return hint;
}

export function initializeComponent(root: HTMLElement): WordListControls {
  const words = element('textarea', { autofocus: '' });
  const [rows, columns] = [textBox({ label: '&Rows' }), textBox({ label: '&Columns' })];
  const level = element('select', {}, ...DRAFT_LEVELS.map((name) => element('option', {}, name)));
  const controls: WordListControls = {
    boxes: { words, rows: rows.input, columns: columns.input, level },
    commands: {
      import: button('&Import…'),
      use: button('Save and &Use in Crozzle'),
      save: button('&Save'),
      close: button('Close'),
    },
    split: button('Split at S&paces'),
    levelHint: hintFor(level),
    verdict: element('p', { role: 'status' }),
    problems: new ListBox('Problems'),
    status: element('span', { role: 'status' }),
    line: element('span', { class: 'muted' }),
  };
  const { commands, split, levelHint, verdict, problems, status, line } = controls;
  const wordsHint = hintFor(words, 'Type or paste them, one to a line or with commas between.');
  const levelField = panel('field', labelFor(level, '&Level'), level);
  root.append(
    element(
      'main',
      {},
      element('h1', { class: 'screen-reader-only' }, 'Word List'),
      panel('words', labelFor(words, '&Words'), wordsHint, words, panel('row', commands.import, split)),
      groupBox('Grid', 'grid', panel('row', rows.root, columns.root, levelField), levelHint),
      groupBox('Problems', 'problems', verdict, problems.root),
      panel('row actions', commands.use, commands.save, commands.close),
    ),
    element('footer', { class: 'status-strip' }, status, line),
  );
  return controls;
}
