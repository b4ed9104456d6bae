// The hidden page that draws one sheet, says so, and is closed.
import { layOutPages, layOutPicture } from '../../src-shared/crozzle/sheet/lay-out';
import { printable } from '../../src-shared/crozzle/sheet/wrap';
import type { Payload } from '../../src-shared/ipc';
import { main } from '../controls/bridge';
import { drawPage, turned } from './draw';
import { measure } from './font';
import { pictureOf } from './picture';

/** Room for the outer half of the grid's lines. */
const MARGIN = 1;

async function draw(): Promise<Payload<'sheet:drawn'>> {
  const { worksheet, output } = await main.request('sheet:job');
  const sheet = (output === 'png' ? layOutPicture : layOutPages)(worksheet, measure);
  const { landscape } = sheet;
  const [first] = sheet.pages;
  if (output === 'png' && first) return { landscape, picture: await pictureOf(sheet, first) };
  document.title = printable(worksheet.crossword.title) || 'Puzzle';
  const pages = sheet.pages.map((page) => drawPage(sheet, page, MARGIN));
  // The system's print dialog ignores a request to turn the paper.
  document.body.append(...(landscape && output === 'printer' ? pages.map(turned) : pages));
  return { landscape, picture: null };
}

await draw().then(
  (drawn) => main.request('sheet:drawn', drawn),
  (error: unknown) => main.request('sheet:failed', error instanceof Error ? error.message : String(error)),
);
