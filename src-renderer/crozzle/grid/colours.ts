// A canvas takes no part in the style sheets, so it asks them for the theme's colours.
import { element } from '../../controls/element';

const NAMES = [
  'field',
  'form',
  'muted',
  'accent',
  'pressed',
  'bad',
  'cell',
  'cell-text',
  'cell-empty',
  'cell-line',
  'cell-bad',
  'cell-outside',
] as const;

/** By their names in controls.css. */
export type Colours = Readonly<Record<(typeof NAMES)[number], string>>;

/** Returns what gives the colours as they are now. `onChange` hears when the theme has changed any of them. */
export function watchColours(parent: HTMLElement, onChange: () => void): () => Colours {
  // Only as an element's colour does a system colour such as Highlight resolve to the user's own.
  const swatches = NAMES.map((name) => {
    const swatch = element('span', { class: 'swatch' });
    swatch.style.color = `var(--${name})`;
    swatch.addEventListener('transitionend', onChange);
    return [name, swatch] as const;
  });
  parent.append(...swatches.map(([, swatch]) => swatch));
  return () => Object.fromEntries(swatches.map(([name, swatch]) => [name, getComputedStyle(swatch).color])) as Colours;
}
