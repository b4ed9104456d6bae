// The pages of a worksheet in a form, from the same layout and drawing as those that print.
import { layOutPages } from '../../src-shared/crozzle/sheet/lay-out';
import type { Worksheet } from '../../src-shared/crozzle/sheet/worksheet';
import { element } from '../controls/element';
import { drawPage } from './draw';
import { measure } from './font';
import './preview.css';

export interface Preview {
  /** Scrolls by itself, so it needs a height from the form. */
  readonly element: HTMLElement;
  /** Drawn at the next frame, if no later worksheet comes first. Null empties it. */
  show(worksheet: Worksheet | null): void;
}

/** 14 mm, as on paper. */
const MARGIN = 40;

function drawPages(worksheet: Worksheet): SVGSVGElement[] {
  const sheet = layOutPages(worksheet, measure);
  return sheet.pages.map((page, index) => {
    const drawing = drawPage(sheet, page, MARGIN);
    drawing.setAttribute('role', 'group');
    drawing.setAttribute('aria-label', `Page ${index + 1} of ${sheet.pages.length}`);
    return drawing;
  });
}

export function createPreview(): Preview {
  const view = element('div', { class: 'sheet-preview', role: 'region', 'aria-label': 'Preview', tabindex: '0' });
  let frame = 0;

  /** Pages that have not changed stay, so that they cost no new layout and a screen reader keeps its place. */
  function replacePages(pages: readonly SVGSVGElement[]): void {
    const shown = [...view.children];
    pages.forEach((page, index) => {
      const old = shown[index];
      if (!old) view.append(page);
      else if (!old.isEqualNode(page)) old.replaceWith(page);
    });
    for (const old of shown.slice(pages.length)) old.remove();
  }

  return {
    element: view,
    show(worksheet) {
      cancelAnimationFrame(frame);
      view.ariaBusy = 'true';
      frame = requestAnimationFrame(() => {
        replacePages(worksheet ? drawPages(worksheet) : []);
        view.ariaBusy = null;
      });
    },
  };
}
