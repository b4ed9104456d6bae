// Where the form's boxes stand, which depends on the room that there is.
import './compact.css';

/** Too small for boxes under the grid: a small window, or one that is zoomed in. */
const COMPACT = matchMedia('(width < 900px) or (height < 600px)');

/** What each container holds, in order. */
type Arrangement = readonly (readonly [container: HTMLElement, ...boxes: HTMLElement[]])[];

/** The boxes are moved, not restyled, so that Tab and a screen reader meet them in the order that they are seen. */
export function keepArranged(roomy: Arrangement, compact: Arrangement): void {
  const arrange = (): void => {
    const focused = document.activeElement;
    document.body.classList.toggle('compact', COMPACT.matches);
    for (const [container, ...boxes] of COMPACT.matches ? compact : roomy) container.append(...boxes);
    if (focused instanceof HTMLElement) focused.focus();
  };
  COMPACT.addEventListener('change', arrange);
  arrange();
}
