import type { MakerCommand } from '../../src-shared/crozzle/puzzle-draft/view';
import type { PuzzleKind } from '../../src-shared/crozzle/sheet/worksheet';
import { withAccessKey } from '../controls/access-keys';
import { button } from '../controls/button';
import { element, panel } from '../controls/element';
import { groupBox } from '../controls/group-box';
import { textBox } from '../controls/text-box';
import { createPreview, type Preview } from '../sheet/preview';
import { WordsTable } from './words-table';

export interface MakerControls {
  readonly commands: ReadonlyMap<MakerCommand, HTMLButtonElement>;
  readonly table: WordsTable;
  readonly clear: HTMLButtonElement;
  readonly reading: { readonly text: HTMLElement; readonly change: HTMLButtonElement };
  readonly sheet: {
    readonly title: HTMLInputElement;
    readonly instruction: HTMLInputElement;
    readonly kinds: Readonly<Record<PuzzleKind, HTMLInputElement>>;
    readonly nameLine: HTMLInputElement;
    readonly wordBank: HTMLInputElement;
  };
  readonly preview: Preview;
  /** In place of the preview while there is no grid. */
  readonly welcome: HTMLElement;
  readonly summary: HTMLElement;
  readonly missing: HTMLElement;
  readonly status: HTMLElement;
}

const WELCOME = [
  'Your puzzle will appear here.',
  'Type words in the table, paste a list or two columns of a spreadsheet, or drop a file on this window.',
  'Words with clues make a crossword. Words alone make a fill-in.',
];

function labelled(box: HTMLInputElement, text: string): HTMLLabelElement {
  return element('label', { class: 'choice' }, box, element('span', {}, ...withAccessKey(text, box)));
}

function createSheetBox(): [HTMLElement, MakerControls['sheet']] {
  const [title, instruction] = [textBox({ label: '&Title' }), textBox({ label: '&Instruction' })];
  const radio = (): HTMLInputElement => element('input', { type: 'radio', name: 'kind' });
  const checkBox = (): HTMLInputElement => element('input', { type: 'checkbox' });
  const [kinds, nameLine, wordBank] = [{ crossword: radio(), 'fill-in': radio() }, checkBox(), checkBox()];
  const kind = element(
    'div',
    { class: 'row', role: 'radiogroup', 'aria-label': 'Kind of puzzle' },
    labelled(kinds.crossword, '&Crossword'),
    labelled(kinds['fill-in'], 'Fi&ll-in'),
  );
  const options = panel(
    'row options',
    kind,
    labelled(nameLine, '&Name and date line'),
    labelled(wordBank, 'Word &bank'),
  );
  const box = groupBox('Sheet', 'sheet', title.root, instruction.root, options);
  return [box, { title: title.input, instruction: instruction.input, kinds, nameLine, wordBank }];
}

export function initializeComponent(root: HTMLElement): MakerControls {
  const commands = new Map<MakerCommand, HTMLButtonElement>();
  const tool = (command: MakerCommand, text: string): HTMLButtonElement =>
    commands.set(command, button(text)).get(command)!;
  const exporter = (command: MakerCommand, text: string): HTMLButtonElement => {
    const made = tool(command, text);
    made.ariaLabel = `Export ${made.textContent}`;
    return made;
  };
  const [sheetBox, sheet] = createSheetBox();
  const controls: MakerControls = {
    commands,
    table: new WordsTable(),
    clear: button('Clear'),
    reading: { text: element('p', { role: 'status' }), change: button('Chan&ge…') },
    sheet,
    preview: createPreview(),
    welcome: element(
      'div',
      { class: 'sunken welcome', tabindex: '0' },
      ...WELCOME.map((line) => element('p', {}, line)),
    ),
    summary: element('p', { role: 'status' }),
    missing: element('p', { role: 'status', class: 'missing' }),
    status: element('span', { role: 'status' }),
  };
  const { table, clear, reading, preview, welcome, summary, missing, status } = controls;
  reading.change.hidden = true;
  table.root.tabIndex = -1;
  const wordsBox = groupBox(
    '',
    'words',
    table.root,
    panel('reading', reading.text, reading.change),
    panel('row', tool('paste', 'Paste Wo&rds'), tool('add-file', 'Add fro&m File…'), clear),
  );
  wordsBox
    .querySelector('legend')
    ?.append(...withAccessKey('&Words', table.root), element('span', { class: 'rest' }, ' and clues'));
  root.append(
    element(
      'main',
      {},
      element('h1', { class: 'screen-reader-only' }, 'Puzzle Maker'),
      panel(
        'row tools',
        panel('row', tool('open', '&Open…'), tool('save', 'Save')),
        panel(
          'row',
          tool('printer', '&Print…'),
          element('span', { class: 'export' }, 'Export:'),
          exporter('pdf', 'P&DF'),
          exporter('png', 'PNG'),
          exporter('ipuz', 'ipuz'),
          exporter('html', 'HTML'),
        ),
        panel('row', tool('solve', '&Solve'), tool('open-in-crozzle', 'Open in Crozzle')),
      ),
      wordsBox,
      sheetBox,
      groupBox(
        'Puzzle',
        'puzzle',
        panel('outcome', panel('', summary, missing), tool('another-layout', '&Another Layout')),
        element('h2', { class: 'screen-reader-only' }, 'The sheet as it prints'),
        preview.element,
        welcome,
      ),
    ),
    element('footer', { class: 'status-strip' }, status),
  );
  return controls;
}
