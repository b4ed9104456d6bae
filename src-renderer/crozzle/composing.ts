// An accent's dead key, or an input method, makes one letter of several keys, but only where text can be typed.

/** Chromium's way to take typed text with no text box. TypeScript has no types for it yet. */
declare class EditContext extends EventTarget {
  readonly text: string;
  updateText(start: number, end: number, text: string): void;
  updateSelection(start: number, end: number): void;
}

/** Gives `take` whatever is composed on the element. Returns the switch that turns composing on and off. */
export function listenToComposing(target: HTMLElement, take: (text: string) => void): (isOn: boolean) => void {
  const context = new EditContext();
  let isComposing = false;
  const handOver = (): void => {
    const { text } = context;
    context.updateText(0, text.length, '');
    context.updateSelection(0, 0);
    take(text);
  };
  context.addEventListener('compositionstart', () => (isComposing = true));
  context.addEventListener('textupdate', () => isComposing || handOver());
  context.addEventListener('compositionend', () => {
    isComposing = false;
    handOver();
  });
  return (isOn) => void Object.assign(target, { editContext: isOn ? context : null });
}
