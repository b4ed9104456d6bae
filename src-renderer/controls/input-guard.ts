// One gesture acts once: a double click or a held key never reaches what its first press has brought up.

const MOVING_KEYS = /^(Tab|Arrow\w+|Page\w+|Home|End)$/;

/**
 * The system joins clicks up to half a second apart, which is also the pace of a brisk player. The presses of a real
 * double click come 100 to 200 ms apart.
 */
const DOUBLE_CLICK_MS = 275;

/** For a control on which a second click risks nothing, and which people press in quick runs. */
export function takeEveryClick(control: HTMLElement): void {
  control.dataset.everyClick = '';
}

function isEditable(target: EventTarget | null): boolean {
  return target instanceof HTMLInputElement && target.type === 'text' && !target.readOnly;
}

function controlOf({ target }: Event): Element | null {
  return target instanceof Element ? target.closest('button, input, label, [data-every-click]') : null;
}

/** A run of quick clicks on one spot counts in pairs, as in Windows, so that someone who keeps clicking is not locked out. */
function guardClicks(): void {
  let placeInRun = 0;
  let firstPressed: Element | null = null;
  let isEcho = false;
  let pressedAt = -Infinity;

  const notePress = (event: MouseEvent): void => {
    const continuesRun = event.detail > 1 && event.timeStamp - pressedAt < DOUBLE_CLICK_MS;
    pressedAt = event.timeStamp;
    placeInRun = continuesRun ? placeInRun + 1 : 1;
    if (placeInRun === 1) firstPressed = controlOf(event);
    const isOnFirst = controlOf(event) === firstPressed;
    const endsPair = placeInRun % 2 === 0 && !firstPressed?.hasAttribute('data-every-click');
    isEcho = placeInRun > 1 && (endsPair || !isOnFirst);
    // An echo must not take the focus from where the first click led, but it may select a word.
    if (isEcho && !(isOnFirst && event.target instanceof HTMLInputElement)) event.preventDefault();
  };
  const stopEcho = (event: MouseEvent): void => {
    // Clicks that come from the keyboard count 0.
    if (event.detail === 0 || !isEcho) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  window.addEventListener('mousedown', notePress, { capture: true });
  window.addEventListener('click', stopEcho, { capture: true });
}

/** A held key may move the focus, scroll, or type in the box where it went down. It reaches no handler and no menu. */
function guardKeys(): void {
  let pressedOn: EventTarget | null = null;

  const stopRepeat = (event: KeyboardEvent): void => {
    const { key, target } = event;
    if (!event.repeat) {
      pressedOn = target;
      return;
    }
    event.stopImmediatePropagation();
    const isCommand = key === 'Enter' || key === 'Escape' || event.altKey || event.ctrlKey || event.metaKey;
    const isTyping = isEditable(target) && target === pressedOn;
    if (isCommand || !(isTyping || MOVING_KEYS.test(key))) event.preventDefault();
  };
  window.addEventListener('keydown', stopRepeat, { capture: true });
}

/** Keeps a double click or a held key from acting twice, or on a control that has just appeared. Call it once. */
export function guardInput(): void {
  guardClicks();
  guardKeys();
}
