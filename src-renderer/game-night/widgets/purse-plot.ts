import { RENT } from '../../../src-shared/game-night/rules';
import { element, panel } from '../../controls/element';

const SVG = 'http://www.w3.org/2000/svg';
/** In a longer night the dots would run together, and the purses would be too many to listen to. */
const MOST_DOTS = 40;

function path(className: string, commands: string): SVGPathElement {
  const made = document.createElementNS(SVG, 'path');
  made.classList.add(className);
  made.setAttribute('d', commands);
  return made;
}

/** The purse round by round, against the rent. `purses` begins with the opening purse. */
export function pursePlot(purses: readonly number[]): HTMLElement {
  const rounds = purses.length - 1;
  const top = Math.max(RENT, purses[rounds]!);
  const points = purses.map((purse, round) => `${round} ${top - purse}`);
  const isShort = purses.length <= MOST_DOTS;

  const drawing = document.createElementNS(SVG, 'svg');
  drawing.setAttribute('viewBox', `0 0 ${rounds} ${top}`);
  drawing.setAttribute('preserveAspectRatio', 'none');
  drawing.append(path('goal', `M0 ${top - RENT}H${rounds}`), path('course', `M${points.join('L')}`));
  if (isShort) drawing.append(path('dots', points.map((point) => `M${point}h0`).join('')));

  const rent = element('span', {}, `Rent ${RENT}`);
  rent.style.top = `${100 * (1 - RENT / top)}%`;
  const course = isShort ? purses.join(', ') : `from ${purses[0]} to ${purses[rounds]}`;
  return element(
    'div',
    { class: 'plot muted', role: 'img', 'aria-label': `The purse, round by round: ${course}` },
    panel('gil', rent, element('span', {}, '0')),
    panel('area', drawing),
    panel('rounds', element('span', {}, 'Start'), element('span', {}, `Round ${rounds}`)),
  );
}
