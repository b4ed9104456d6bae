import { element } from '../../controls/element';

/** What is typed in a box cannot be used. The message is fit to show as it is. */
export class Mistake extends Error {
  readonly box: HTMLInputElement;

  constructor(box: HTMLInputElement, message: string) {
    super(message);
    this.box = box;
  }
}

export interface NumberBox {
  readonly input: HTMLInputElement;
  show(value: number): void;
  /** Throws a Mistake. */
  read(): number;
}

/** A box for a whole number from 0 to `most`. Left empty, it stands for `empty`. */
export function numberBox(name: string, most: number, empty = 0): NumberBox {
  const input = element('input', { type: 'text', inputmode: 'numeric', autocomplete: 'off', 'aria-label': name });
  input.placeholder = empty === Infinity ? 'any' : String(empty);
  input.addEventListener('focus', () => input.select());
  return {
    input,
    show: (value) => void (input.value = value === Infinity ? '' : String(value)),
    read() {
      const text = input.value.normalize('NFKC').trim();
      if (text === '') return empty;
      if (/^\d+$/.test(text) && Number(text) <= most) return Number(text);
      throw new Mistake(input, `${name}: give a whole number from 0 to ${most.toLocaleString('en')}.`);
    },
  };
}
