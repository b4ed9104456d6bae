import type { CrozzleCommand } from '../../src-shared/crozzle/view';
import { withAccessKey } from '../controls/access-keys';
import { button } from '../controls/button';
import { element, panel } from '../controls/element';
import { groupBox } from '../controls/group-box';
import { labelFor } from '../controls/label';
import { ListBox } from '../controls/list-box';
import { table, type Table } from '../controls/table';
import { textBox, type TextBox } from '../controls/text-box';
import { keepArranged } from './arrangement';
import { GridView } from './grid/grid-view';
import { CELL_PIXELS } from './grid/viewport';

export interface CrozzleControls {
  readonly tools: ReadonlyMap<CrozzleCommand, HTMLButtonElement>;
  readonly list: {
    readonly name: HTMLElement;
    readonly rulesName: HTMLElement;
    readonly level: TextBox;
    readonly size: TextBox;
    readonly words: ListBox;
    readonly used: HTMLElement;
  };
  readonly grid: {
    readonly name: HTMLElement;
    readonly view: GridView;
    readonly zoom: HTMLInputElement;
    readonly hint: HTMLElement;
    readonly fit: HTMLButtonElement;
    readonly welcome: HTMLElement;
  };
  readonly result: {
    readonly score: TextBox;
    readonly contest: HTMLElement;
    readonly verdict: HTMLElement;
    readonly missing: HTMLElement;
    readonly points: HTMLElement;
    readonly breakdown: Table;
  };
  readonly problems: ListBox;
  readonly strip: {
    readonly status: HTMLElement;
    readonly progress: HTMLProgressElement;
    readonly strict: HTMLElement;
    readonly log: HTMLElement;
  };
}

function createGridControls(welcome: HTMLElement): CrozzleControls['grid'] {
  const view = new GridView();
  const { least, most } = CELL_PIXELS;
  return {
    name: element('p', { class: 'file-name' }),
    view,
    zoom: element('input', { type: 'range', class: 'zoom-slider', min: String(least), max: String(most) }),
    hint: element(
      'p',
      { class: 'muted hint' },
      ...withAccessKey(
        'Type in the &grid. Enter changes direction; Shift and the arrows select.',
        view.cursorCell.cell,
      ),
    ),
    fit: button('F&it'),
    welcome,
  };
}

function createControls(welcome: HTMLElement): CrozzleControls {
  return {
    tools: new Map([
      ['open-word-list', button('Open &Word List…')],
      ['open-crozzle', button('&Open Crozzle…')],
      ['save', button('&Save')],
      ['validate', button('Va&lidate')],
      ['edit-rules', button('R&ules…')],
      ['create', button('C&reate…')],
      ['stop', button('Sto&p')],
      ['previous-entry', button('Previous Entr&y')],
      ['next-entry', button('&Next Entry')],
    ]),
    list: {
      name: element('p', { class: 'file-name' }),
      rulesName: element('p', { class: 'file-name' }),
      level: textBox({ label: 'Level', readOnly: true }),
      size: textBox({ label: 'Size', readOnly: true }),
      words: new ListBox('Words'),
      used: element('p', { class: 'muted' }),
    },
    grid: createGridControls(welcome),
    result: {
      score: textBox({ label: 'Score', readOnly: true }),
      contest: element('p', { 'aria-live': 'polite' }),
      verdict: element('p', { role: 'status' }),
      missing: element('p', { class: 'file-name' }),
      points: element('p'),
      breakdown: table('Where the points come from', ['For', 'Points']),
    },
    problems: new ListBox('Problems'),
    strip: {
      status: element('span', { role: 'status' }),
      progress: element('progress', { 'aria-label': 'Time used' }),
      strict: element('span', {}, 'Strict checking'),
      log: element('span', { class: 'muted log-path' }),
    },
  };
}

/** The panels that bring their own behaviour. */
interface Panels {
  readonly suggestions: HTMLElement;
  readonly run: HTMLElement;
  readonly welcome: HTMLElement;
}

export function initializeComponent(root: HTMLElement, panels: Panels): CrozzleControls {
  const controls = createControls(panels.welcome);
  const { tools, list, grid, result, problems, strip } = controls;
  const gridBar = panel('row grid-bar', grid.name, labelFor(grid.zoom, '&Zoom'), grid.zoom, grid.fit);
  const breakdown = element('div', {
    class: 'sunken breakdown',
    tabindex: '0',
    role: 'group',
    'aria-label': 'Breakdown',
  });
  breakdown.append(result.breakdown.root);
  result.score.root.classList.add('score');
  const figures = panel('group-body', result.score.root, result.contest, result.verdict, result.missing, result.points);
  const problemsBox = groupBox('Problems', 'problems', problems.root);
  const [under, side] = [panel('under'), panel('side', groupBox('Result', 'result', figures))];
  root.append(
    element(
      'main',
      {},
      element('h1', { class: 'screen-reader-only' }, 'Crozzle'),
      panel('row tools', ...tools.values()),
      groupBox(
        'Word list',
        'words',
        list.name,
        list.rulesName,
        list.level.root,
        list.size.root,
        list.words.root,
        list.used,
      ),
      panel('middle', groupBox('Crozzle', 'grid', gridBar, grid.welcome, grid.view.root, grid.hint), under),
      side,
    ),
    element('footer', { class: 'status-strip' }, ...Object.values(strip)),
  );
  keepArranged(
    [
      [under, problemsBox, panels.run],
      [figures, breakdown],
      [side, panels.suggestions],
    ],
    [[side, panels.suggestions, panels.run, problemsBox, breakdown]],
  );
  return controls;
}
