import type { Report } from '../../../src-shared/crozzle/check';
import { isSameData } from '../../../src-shared/crozzle/formats/same-data';
import { LEVEL_NAMES, LEVELS } from '../../../src-shared/crozzle/rules/levels';
import type { Rules } from '../../../src-shared/crozzle/rules/rules';
import { describeVerdict } from '../../../src-shared/crozzle/verdict';
import { button, onClick } from '../../controls/button';
import { dialog } from '../../controls/dialog';
import { element, panel, setText } from '../../controls/element';
import { labelFor } from '../../controls/label';
import { limitFields } from './limit-fields';
import { Mistake } from './number-box';
import { scoringFields } from './scoring-fields';
import './dialog.css';

export interface RulesHost {
  /** Shows the open grid under these rules, or under its own again, and gives what the form now reports. */
  preview(rules: Rules | null): Report;
  accept(rules: Rules): void;
}

function describeOutcome(report: Report): string {
  const wouldScore = !report.valid && report.points > 0 ? ` It would score ${report.points}.` : '';
  return report.hasGrid ? describeVerdict(report) + wouldScore : '';
}

/** Edits the open rules. Returns the function that shows the dialog. */
export function editRulesDialog(root: HTMLElement, host: RulesHost): (open: Rules, hasOwnPoints: boolean) => void {
  const start = element('select', {}, ...['The open rules', ...LEVEL_NAMES].map((name) => element('option', {}, name)));
  const [scoring, limits] = [scoringFields(), limitFields()];
  const outcome = element('p', { role: 'status', class: 'outcome' });
  const [ok, cancel] = [button('OK', 'submit'), button('Cancel')];
  const box = dialog(
    'Edit Rules',
    [panel('row', labelFor(start, '&Start from'), start), scoring.root, limits.root],
    [outcome, ok, cancel],
  );
  box.classList.add('edit-rules');
  root.append(box);
  /** In the order of the list to start from. */
  let starts: readonly Rules[] = [];
  let hasOwnPoints = false;

  /** Rules have a name only while they are just what that name stands for. */
  function read(): Rules | Mistake {
    try {
      const typed = { name: null, ...scoring.read(), ...limits.read() };
      return (
        [starts[start.selectedIndex] ?? typed, ...starts].find((known) =>
          isSameData({ ...known, name: null }, typed),
        ) ?? typed
      );
    } catch (error) {
      if (error instanceof Mistake) return error;
      throw error;
    }
  }

  function update(): void {
    const typed = read();
    const mistake = typed instanceof Mistake ? typed : null;
    for (const input of box.querySelectorAll('input')) input.ariaInvalid = String(input === mistake?.box);
    outcome.classList.toggle('mistake', mistake !== null);
    setText(outcome, typed instanceof Mistake ? typed.message : describeOutcome(host.preview(typed)));
  }

  function fill(): void {
    const rules = starts[start.selectedIndex];
    if (!rules) return;
    scoring.show(rules, hasOwnPoints);
    limits.show(rules);
  }

  start.addEventListener('input', fill);
  box.addEventListener('input', update);
  box.addEventListener('close', () => host.preview(null));
  box.addEventListener('submit', (event) => {
    const typed = read();
    if (!(typed instanceof Mistake)) return host.accept(typed);
    event.preventDefault();
    typed.box.focus();
  });
  onClick(cancel, () => box.close());

  return (open, listHasOwnPoints) => {
    starts = [open, ...LEVEL_NAMES.map((name) => LEVELS[name])];
    hasOwnPoints = listHasOwnPoints;
    start.selectedIndex = 0;
    fill();
    box.showModal();
    update();
  };
}
