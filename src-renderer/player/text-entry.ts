// Takes text from a real input. Dead keys, input methods and phones' keyboards send no keys that can be relied on.
import { element } from '../controls/element';

/** The input always holds this, since a phone reports Backspace only by deleting something. */
const FILLER = ' ';

export interface TextListener {
  /** All the text since it was last settled. An input method may rewrite it, or take it back, until it settles. */
  onText(text: string): void;
  onBackspace(): void;
  onSettled(): void;
}

export interface TextEntry {
  readonly input: HTMLInputElement;
  /** Keeps what has been typed, and ends any composition. */
  settle(): void;
}

export function createTextEntry(listener: TextListener): TextEntry {
  const input = element('input', {
    class: 'entry',
    autocomplete: 'off',
    autocorrect: 'off',
    autocapitalize: 'characters',
    spellcheck: 'false',
    enterkeyhint: 'next',
  });
  input.value = FILLER;

  function settle(): void {
    if (input.value !== FILLER) input.value = FILLER;
    listener.onSettled();
  }

  input.addEventListener('input', (event) => {
    const isComposing = event instanceof InputEvent && event.isComposing;
    if (input.value === '') listener.onBackspace();
    else listener.onText(input.value.replace(FILLER, ''));
    if (!isComposing || input.value === '') settle();
  });
  input.addEventListener('compositionend', settle);
  // Coming by Tab selects the filler, and the first letter would replace it.
  input.addEventListener('focus', () => input.setSelectionRange(input.value.length, input.value.length));
  return { input, settle };
}
