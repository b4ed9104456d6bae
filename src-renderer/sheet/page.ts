// The hidden page that draws one sheet, says so, and is closed.
import { main } from '../controls/bridge';
import { drawPage } from './draw';
import { pictureOf } from './picture';

/** Room for the outer half of the grid's lines. */
const MARGIN = 1;

async function draw(): Promise<Uint8Array<ArrayBuffer> | null> {
  const { sheet, asPicture } = await main.request('sheet:job');
  const [first] = sheet.pages;
  if (asPicture && first) return pictureOf(sheet, first);
  document.title = sheet.title;
  document.body.append(...sheet.pages.map((page) => drawPage(sheet, page, MARGIN)));
  return null;
}

await draw().then(
  (picture) => main.request('sheet:drawn', picture),
  (error: unknown) => main.request('sheet:failed', error instanceof Error ? error.message : String(error)),
);
