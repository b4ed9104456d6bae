import type { GameRules } from '../../../src-shared/game-night/view';
import { element, panel } from '../../controls/element';
import { table } from '../../controls/table';

export function payoutTable({ title, scoreHeading, payouts }: GameRules): HTMLElement {
  const rows = payouts.map(({ label, name, times }) => [label, times > 0 ? `${name} (${times} × stake)` : name]);
  return table(`Payouts of ${title}`, [scoreHeading, 'Returns'], rows).root;
}

export function rulesSheet(rules: GameRules): HTMLElement {
  const points = rules.paragraphs.map((paragraph) => element('li', {}, paragraph));
  return panel('sheet', element('ul', {}, ...points), payoutTable(rules));
}
