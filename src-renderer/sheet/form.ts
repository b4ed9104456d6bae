// The hidden page that draws one sheet, says so, and is closed.
import { main } from '../controls/bridge';
import { drawPage, turned } from './draw';
import { pictureOf } from './picture';

/** Room for the outer half of the grid's lines. */
const MARGIN = 1;

async function draw(): Promise<Uint8Array<ArrayBuffer> | null> {
  const { sheet, output } = await main.request('sheet:job');
  const [first] = sheet.pages;
  if (output === 'png' && first) return pictureOf(sheet, first);
  document.title = sheet.title;
  const pages = sheet.pages.map((page) => drawPage(sheet, page, MARGIN));
  // The system's print dialog ignores a request to turn the paper.
  document.body.append(...(sheet.landscape && output === 'printer' ? pages.map(turned) : pages));
  return null;
}

await draw().then(
  (picture) => main.request('sheet:drawn', picture),
  (error: unknown) => main.request('sheet:failed', error instanceof Error ? error.message : String(error)),
);
