import { isSameData } from '../../../src-shared/crozzle/formats/same-data';
import { LEVELS } from '../../../src-shared/crozzle/rules/levels';
import type { Rules } from '../../../src-shared/crozzle/rules/rules';
import { COMMON_RULES, describeLimits, describeScoring } from '../../../src-shared/crozzle/rules/wording';
import { button } from '../../controls/button';
import { dialog } from '../../controls/dialog';
import { element } from '../../controls/element';
import { table } from '../../controls/table';

/** The open rules and the levels', put into words. Returns the function that shows the dialog. */
export function rulesHelpDialog(root: HTMLElement): (open: Rules | null) => void {
  const levels = table('Levels', ['Level', 'Further rules', 'Points']);
  const box = dialog(
    'Rules',
    [
      element('p', {}, 'A crozzle is a criss-cross of words from a list, in a grid of the size that the list gives.'),
      element('ul', {}, ...COMMON_RULES.map((rule) => element('li', {}, rule))),
      levels.root,
    ],
    [button('OK', 'submit')],
  );
  box.classList.add('rules');
  root.append(box);
  return (open) => {
    const presets = Object.entries(LEVELS);
    const own =
      open && !presets.some(([, preset]) => isSameData(preset, open)) ? [['The open rules', open] as const] : [];
    levels.setRows([...own, ...presets].map(([name, rules]) => [name, describeLimits(rules), describeScoring(rules)]));
    box.showModal();
  };
}
