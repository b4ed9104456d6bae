// The pages of a worksheet in a form, from the same layout and drawing as those that print.
import { layOutPages } from '../../src-shared/crozzle/sheet/lay-out';
import type { Area, Page, Sheet } from '../../src-shared/crozzle/sheet/sheet';
import type { Worksheet } from '../../src-shared/crozzle/sheet/worksheet';
import { element } from '../controls/element';
import { drawPage } from './draw';
import { measure } from './font';
import './preview.css';

export interface Preview {
  /** Scrolls by itself, so it needs a height from the form. */
  readonly element: HTMLElement;
  /** Drawn soon, if no later worksheet comes first. Null empties it. */
  show(worksheet: Worksheet | null): void;
}

/** 14 mm, as on paper. */
const MARGIN = 40;

/** A page as it is shown. */
interface Leaf {
  /** All that its drawing depends on. */
  readonly content: string;
  readonly element: SVGSVGElement;
}

function leafOf(area: Area, page: Page, name: string): SVGSVGElement {
  const drawing = drawPage(area, page, MARGIN);
  drawing.setAttribute('role', 'group');
  drawing.setAttribute('aria-label', name);
  return drawing;
}

export function createPreview(): Preview {
  const view = element('div', { class: 'sheet-preview', role: 'region', 'aria-label': 'Preview', tabindex: '0' });
  let leaves: readonly Leaf[] = [];
  let latest: Worksheet | null = null;
  let restsUntil = 0;

  /** Pages that have not changed stay, so that they cost nothing and a screen reader keeps its place. */
  function draw({ pages, ...area }: Area & Pick<Sheet, 'pages'>): void {
    for (const old of leaves.slice(pages.length)) old.element.remove();
    leaves = pages.map((page, index) => {
      const name = `Page ${index + 1} of ${pages.length}`;
      const [old, content] = [leaves[index], JSON.stringify([name, area, page])];
      if (old?.content === content) return old;
      const leaf = leafOf(area, page, name);
      if (old) old.element.replaceWith(leaf);
      else view.append(leaf);
      return { content, element: leaf };
    });
  }

  /** It then rests for as long as it took, so that a puzzle of 1,000 words leaves time for the keyboard. */
  function drawLatest(): void {
    const start = performance.now();
    view.ariaBusy = null;
    draw(latest ? layOutPages(latest, measure) : { width: 0, height: 0, pages: [] });
    restsUntil = 2 * performance.now() - start;
  }

  return {
    element: view,
    show(worksheet) {
      latest = worksheet;
      if (view.ariaBusy === null) setTimeout(drawLatest, restsUntil - performance.now());
      view.ariaBusy = 'true';
    },
  };
}
