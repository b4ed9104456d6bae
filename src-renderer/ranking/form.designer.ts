import { MAX_PATTERN_LENGTH, type RankingCommand } from '../../src-shared/crozzle/ranking/view';
import { button } from '../controls/button';
import { element, panel } from '../controls/element';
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
  readonly strip: {
    readonly status: HTMLElement;
    readonly progress: HTMLProgressElement;
    readonly strict: HTMLElement;
  };
}

function createControls(): RankingControls {
  return {
    tools: {
      'choose-folder': button('&Choose Folder…'),
      'add-files': button('&Add Files…'),
      refresh: button('&Refresh'),
      'save-csv': button('&Save CSV…'),
    },
    open: button('&Open Entry'),
    list: textBox({ label: 'Word list', readOnly: true }),
    folder: textBox({ label: 'Folder', readOnly: true }),
    match: textBox({ label: '&Match' }),
    table: new RankingTable(),
    notice: element('p', { class: 'sunken notice' }),
    strip: {
      status: element('span', { role: 'status' }),
      progress: element('progress', { 'aria-label': 'Entries checked' }),
      strict: element('span', {}, 'Strict checking'),
    },
  };
}

export function initializeComponent(root: HTMLElement): RankingControls {
  const controls = createControls();
  const { tools, open, list, folder, match, table, notice, strip } = controls;
  Object.assign(match.input, { placeholder: 'All, or a pattern: *final*.txt', maxLength: MAX_PATTERN_LENGTH });
  const hint = element('p', { class: 'muted' }, 'Double-click an entry, or press Enter, to open it in Crozzle.');
  root.append(
    element(
      'main',
      {},
      element('h1', { class: 'screen-reader-only' }, 'Ranking'),
      panel('row', tools['choose-folder'], tools['add-files'], tools.refresh, tools['save-csv']),
      panel('row sources', list.root, folder.root, match.root),
      table.root,
      notice,
      panel('row opening', hint, open),
    ),
    element('footer', { class: 'status-strip' }, ...Object.values(strip)),
  );
  return controls;
}
