import { DIRECTIONS, type Limits, type Range } from '../../../src-shared/crozzle/rules/rules';
import { MAX_COUNT } from '../../../src-shared/crozzle/rules/schema';
import { element, panel } from '../../controls/element';
import { groupBox } from '../../controls/group-box';
import { labelFor } from '../../controls/label';
import { Mistake, numberBox } from './number-box';

interface Fields<Value> {
  readonly root: HTMLElement;
  show(value: Value): void;
  read(): Value;
}

function rangeRow(name: string): Fields<Range> {
  const [least, most] = [numberBox(`${name}, least`, MAX_COUNT), numberBox(`${name}, most`, MAX_COUNT, Infinity)];
  const cells = [least, most].map(({ input }) => element('td', {}, input));
  return {
    root: element('tr', {}, element('th', { scope: 'row' }, name), ...cells),
    show(range) {
      least.show(range.least);
      most.show(range.most);
    },
    read() {
      const range = { least: least.read(), most: most.read() };
      if (range.least > range.most) throw new Mistake(most.input, `${name}: the least is above the most.`);
      return range;
    },
  };
}

function rangeTable(name: string, rows: readonly Fields<Range>[]): HTMLTableElement {
  const headings = [name, 'Least', 'Most'].map((text) => element('th', { scope: 'col' }, text));
  return element(
    'table',
    { class: 'ranges', 'aria-label': name },
    element('thead', {}, element('tr', {}, ...headings)),
    element('tbody', {}, ...rows.map(({ root }) => root)),
  );
}

export function limitFields(): Fields<Limits> {
  const crossings = { across: rangeRow('Crossings of a word across'), down: rangeRow('Crossings of a word down') };
  const words = { across: rangeRow('Words across'), down: rangeRow('Words down') };
  const [repeats, groups] = [rangeRow('Uses of a word'), rangeRow('Groups')];
  const [rows, columns] = [rangeRow('Rows'), rangeRow('Columns')];
  const touch = element('input', { type: 'checkbox' });
  return {
    root: groupBox(
      'Limits',
      'limits',
      panel(
        'row',
        rangeTable('Each word', [crossings.across, crossings.down, repeats]),
        rangeTable('The grid', [words.across, words.down, groups, rows, columns]),
      ),
      panel('row', touch, labelFor(touch, 'Parallel words may &touch')),
    ),
    show(limits) {
      for (const way of DIRECTIONS) {
        crossings[way].show(limits.crossings[way]);
        words[way].show(limits.words[way]);
      }
      repeats.show(limits.repeats);
      groups.show(limits.groups);
      rows.show(limits.rows);
      columns.show(limits.columns);
      touch.checked = limits.wordsMayTouch;
    },
    read: () => ({
      crossings: { across: crossings.across.read(), down: crossings.down.read() },
      words: { across: words.across.read(), down: words.down.read() },
      repeats: repeats.read(),
      groups: groups.read(),
      rows: rows.read(),
      columns: columns.read(),
      wordsMayTouch: touch.checked,
    }),
  };
}
