import { element } from './element';

/** Enough that a quick player does not remove a line before it has been spoken. */
const LINES_KEPT = 5;

const log = element('div', { class: 'screen-reader-only', role: 'log', 'aria-label': 'Announcements' });
// A live region is heard only if it was there before its text.
document.body.append(log);

/** Has a screen reader say this, even where it is the same as the last. */
export function announce(text: string): void {
  log.append(element('p', {}, text));
  if (log.childElementCount > LINES_KEPT) log.firstElementChild?.remove();
}
