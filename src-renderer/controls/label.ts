import { withAccessKey } from './access-keys';
import { element, uniqueId } from './element';

export function labelFor(control: HTMLElement, text: string): HTMLLabelElement {
  control.id ||= uniqueId();
  return element('label', { for: control.id }, ...withAccessKey(text, control));
}
