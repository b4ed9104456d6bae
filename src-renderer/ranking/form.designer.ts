import { MAX_PATTERN_LENGTH, SAVE_COMMANDS, type RankingCommand } from '../../src-shared/crozzle/ranking/view';
import { button } from '../controls/button';
import { element, panel } from '../controls/element';
import { groupBox } from '../controls/group-box';
import { table as plainTable, type Table } from '../controls/table';
import { textBox, type TextBox } from '../controls/text-box';
import { RankingTable } from './ranking-table';

export interface RankingControls {
  readonly tools: Readonly<Record<RankingCommand, HTMLButtonElement>>;
  readonly open: HTMLButtonElement;
  readonly list: TextBox;
  readonly folder: TextBox;
  readonly match: TextBox;
  readonly table: RankingTable;
  readonly notice: HTMLElement;
  /** About the selected row. */
  readonly hint: HTMLElement;
  readonly skipped: { readonly root: HTMLElement; readonly table: Table };
  readonly strip: {
    readonly status: HTMLElement;
    readonly saved: HTMLElement;
    readonly progress: HTMLProgressElement;
    readonly strict: HTMLElement;
  };
}

function createSkipped(): RankingControls['skipped'] {
  const table = plainTable('Skipped files', ['File', 'Why it is no entry']);
  const list = element('div', { class: 'sunken', tabindex: '0', role: 'group', 'aria-label': 'Skipped files' });
  list.append(table.root);
  return { root: groupBox('Skipped. To judge one of these anyway, use Add Files', 'skipped', list), table };
}

function createControls(): RankingControls {
  return {
    tools: {
      'choose-folder': button('&Choose Folder…'),
      'add-files': button('&Add Files…'),
      refresh: button('&Refresh'),
      'save-csv': button('&Save CSV…'),
      'save-feedback': button('Save Fee&dback…'),
      'save-log': button('Save &Log…'),
      'previous-entry': button('Previous Entr&y'),
      'next-entry': button('&Next Entry'),
    },
    open: button('&Open Entry'),
    list: textBox({ label: 'Word list', readOnly: true }),
    folder: textBox({ label: 'Folder', readOnly: true }),
    match: textBox({ label: '&Match' }),
    table: new RankingTable(),
    notice: element('p', { class: 'sunken notice' }),
    hint: element('p'),
    skipped: createSkipped(),
    strip: {
      status: element('span', { role: 'status' }),
      saved: element('span', { 'aria-live': 'polite' }),
      progress: element('progress', { 'aria-label': 'Entries checked' }),
      strict: element('span', {}, 'Strict checking'),
    },
  };
}

export function initializeComponent(root: HTMLElement): RankingControls {
  const controls = createControls();
  const { tools, open, list, folder, match, table, notice, hint, skipped, strip } = controls;
  Object.assign(match.input, { placeholder: 'Part of a name, or *final*.txt', maxLength: MAX_PATTERN_LENGTH });
  root.append(
    element(
      'main',
      {},
      element('h1', { class: 'screen-reader-only' }, 'Ranking'),
      panel('row', tools['choose-folder'], tools['add-files'], tools.refresh, ...SAVE_COMMANDS.map((id) => tools[id])),
      panel('row sources', list.root, folder.root, match.root),
      table.root,
      notice,
      panel('row opening', hint, tools['previous-entry'], tools['next-entry'], open),
      skipped.root,
    ),
    element('footer', { class: 'status-strip' }, ...Object.values(strip)),
  );
  return controls;
}
