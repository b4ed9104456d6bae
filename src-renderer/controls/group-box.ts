import { element, panel, type Child } from './element';

export function groupBox(caption: string, className: string, ...children: Child[]): HTMLFieldSetElement {
  return element('fieldset', { class: className }, element('legend', {}, caption), panel('group-body', ...children));
}
