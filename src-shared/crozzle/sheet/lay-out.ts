// Fits a worksheet to paper, or to one picture.
import { addGridInParts, addWholeGrid, cellWithin } from './grid';
import { headOf, runningHeadOf } from './head';
import { Pages } from './pages';
import type { Area, Measure, Page, Sheet } from './sheet';
import { keyOf, puzzleOf, ROOMY_CELL, SNUG_CELL, type Side, type Style } from './sides';
import { gapOf, type Strip } from './strips';
import type { Worksheet } from './worksheet';

/** As narrow as A4 and as short as Letter, inside margins of 14 mm, so that one layout fits both. */
const PORTRAIT: Area = { width: 510, height: 706 };
const LANDSCAPE: Area = { width: PORTRAIT.height, height: PORTRAIT.width };

/** Above the grid and below it. It widens on a page with room to spare. */
const GAP = { least: 10, most: 54 };
/** Text that runs on to further pages is no larger than this. */
const LARGEST_RUNNING_SIZE = 12;
const PICTURE = { size: 12, column: 240, leastCell: 10, tallestText: 1500 };

/** The pages of a side, up to where its grid starts. */
function begin(side: Side, area: Area, measure: Measure, gap = GAP.least): Pages {
  const pages = new Pages(area, (number) =>
    runningHeadOf(side.title, `${side.pageName} ${number}`, area.width, measure),
  );
  for (const strip of headOf(side, area.width, measure)) pages.add(strip);
  // A very long instruction does not squeeze the grid.
  if (pages.room < area.height / 2) pages.turn();
  else pages.skip(gap);
  return pages;
}

function addText(pages: Pages, side: Side, { size, column }: Omit<Style, 'cell'>, measure: Measure): Pages {
  side.addText(pages, { measure, size, width: pages.area.width }, column);
  return pages;
}

/** All the text under the grid, unbroken. */
function textOf(side: Side, style: Style, width: number, measure: Measure): Strip {
  const { used, all } = addText(new Pages({ width, height: Infinity }, () => gapOf(0)), side, style, measure);
  return { ...gapOf(used), ...all[0] };
}

/** The side of a cell, where the grid has its page to itself. */
function cellAlone(side: Side, area: Area, measure: Measure): number {
  return cellWithin(side.grid, { width: area.width, height: area.height - begin(side, area, measure).used });
}

/** In the first style that leaves the cells large enough, if there is one. */
function onOnePage(side: Side, area: Area, measure: Measure): Pages | null {
  const alone = cellAlone(side, area, measure);
  const room = area.height - begin(side, area, measure).used - GAP.least;
  if (alone < side.cells.least) return null;
  for (const style of side.styles) {
    const text = textOf(side, style, area.width, measure);
    const cell = text.height === 0 ? alone : cellWithin(side.grid, { ...area, height: room - text.height });
    if (cell < Math.min(alone, style.cell)) continue;
    const spare = Math.max(0, room - text.height - cell * side.grid.rows);
    const gap = Math.min(GAP.most, GAP.least + spare / 4);
    const pages = begin(side, area, measure, gap);
    addWholeGrid(pages, side.grid, cell, measure);
    pages.skip(gap);
    pages.add(text);
    return pages;
  }
  return null;
}

/** The grid as large as it can be, and the text in the first style that takes the fewest pages. */
function onSeveralPages(side: Side, area: Area, measure: Measure): Pages {
  const cell = cellAlone(side, area, measure);
  const withGrid = begin(side, area, measure);
  if (cell < side.cells.least) addGridInParts(withGrid, side.grid, side.cells.inParts, measure);
  else addWholeGrid(withGrid, side.grid, cell, measure);
  withGrid.skip(GAP.least);
  let best: Pages | undefined;
  // From the smallest type up, and no further once it clearly costs paper: each trial sets all the text.
  for (const style of side.styles.filter(({ size }) => size <= LARGEST_RUNNING_SIZE).toReversed()) {
    const trial = addText(withGrid.copy(), side, style, measure);
    const extra = best ? trial.all.length - best.all.length : 0;
    if (extra > 1) break;
    if (extra <= 0) best = trial;
  }
  return best ?? withGrid;
}

/** Sideways where that enlarges cells that would be cramped, unless it takes a snug puzzle on to a second page. */
function turnsSideways(side: Side, measure: Measure): boolean {
  const upright = cellAlone(side, PORTRAIT, measure);
  if (upright >= ROOMY_CELL || cellAlone(side, LANDSCAPE, measure) <= upright) return false;
  return upright < SNUG_CELL || onOnePage(side, LANDSCAPE, measure) !== null || !onOnePage(side, PORTRAIT, measure);
}

/** Pages that fit both A4 and Letter. */
export function layOutPages(worksheet: Worksheet, measure: Measure): Sheet {
  const first = worksheet.only === 'key' ? keyOf(worksheet) : puzzleOf(worksheet);
  const sides = worksheet.only ? [first] : [first, keyOf(worksheet)];
  const landscape = turnsSideways(first, measure);
  const area = landscape ? LANDSCAPE : PORTRAIT;
  const pagesOf = (side: Side): readonly Page[] =>
    (onOnePage(side, area, measure) ?? onSeveralPages(side, area, measure)).all;
  return { ...area, landscape, pages: sides.flatMap(pagesOf) };
}

/** One page, as large as its content. It is not bound to paper, so it grows rather than shrink its cells. */
export function layOutPicture(worksheet: Worksheet, measure: Measure): Sheet {
  const side = worksheet.only === 'key' ? keyOf(worksheet) : puzzleOf(worksheet);
  const cell = Math.max(PICTURE.leastCell, side.cells.least, cellWithin(side.grid, PORTRAIT));
  for (let width = Math.max(side.grid.columns * cell, PORTRAIT.width); ; width += PORTRAIT.width) {
    const pages = begin(side, { width, height: Infinity }, measure);
    addWholeGrid(pages, side.grid, cell, measure);
    const gridEnd = pages.used;
    pages.skip(GAP.least);
    const { used: height, all } = addText(pages, side, PICTURE, measure);
    // A PNG's longer side is bounded, so hundreds of clues keep the most pixels in more columns.
    if (height - gridEnd <= Math.max(PICTURE.tallestText, width / 2))
      return { width, height, landscape: false, pages: all };
  }
}
