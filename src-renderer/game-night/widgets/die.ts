import { element } from '../../controls/element';

/** Where each face has its pips, on a square of nine places numbered by rows. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const PLACES = 9;

/** A die that shows `face`, or the outline of one that is yet to be rolled. */
export function die(face: number | null): HTMLElement {
  if (face === null) return element('div', { class: 'die waiting' });
  const places = Array.from({ length: PLACES }, (_, place) =>
    element('span', PIPS[face - 1]?.includes(place) ? { class: 'pip' } : {}),
  );
  return element('div', { class: 'die', role: 'img', 'aria-label': `Die showing ${face}` }, ...places);
}
