import { LEVELS } from '../../src-shared/crozzle/rules/levels';
import { COMMON_RULES, describeLimits, describeScoring } from '../../src-shared/crozzle/rules/wording';
import { button } from '../controls/button';
import { dialog } from '../controls/dialog';
import { element } from '../controls/element';
import { table } from '../controls/table';

/** The rules, put into words from the levels' data. Returns the function that shows the dialog. */
export function rulesDialog(root: HTMLElement): () => void {
  const levels = Object.entries(LEVELS).map(([name, level]) => [name, describeLimits(level), describeScoring(level)]);
  const box = dialog(
    'Rules',
    [
      element('p', {}, 'A crozzle is a criss-cross of words from a list, in a grid of the size that the list gives.'),
      element('ul', {}, ...COMMON_RULES.map((rule) => element('li', {}, rule))),
      table('Levels', ['Level', 'Further rules', 'Points'], levels).root,
    ],
    [button('OK', 'submit')],
  );
  box.classList.add('rules');
  root.append(box);
  return () => box.showModal();
}
