import { element, panel } from './element';
import { labelFor } from './label';

export interface TextBox {
  /** The label and the box together. */
  readonly root: HTMLElement;
  readonly input: HTMLInputElement;
}

export function textBox({ label, readOnly = false }: { label: string; readOnly?: boolean }): TextBox {
  const input = element('input', { type: 'text', autocomplete: 'off' });
  input.readOnly = readOnly;
  return { root: panel('field', labelFor(input, label), input), input };
}
