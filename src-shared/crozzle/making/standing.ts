// What makes one layout better than another.
import { groupsOf, isCrossing, layOut } from '../judging/layout';
import type { Cells, Size } from '../puzzle';

/** In the order in which they count. */
export interface Standing {
  readonly words: number;
  readonly pieces: number;
  readonly size: number;
  readonly crossings: number;
}

/** Bounds on the last three, whose product with 1,000 words is still exact in a number. */
const PIECES = 512;
const THIRDS_OF_SIZE = 1_280_004;
const CROSSINGS = 8192;
/** The size of a layout that is wanted only for lack of any other. */
const UNWANTED_SIZE = (THIRDS_OF_SIZE - 3) / 3;

/** A strip does not fit a page, so the shorter side counts as at least two thirds of the longer. */
export function sizeOf({ rows, columns }: Size): number {
  const longer = Math.max(rows, columns);
  return (longer * Math.max(3 * Math.min(rows, columns), 2 * longer)) / 3;
}

export function extentOf(cells: Cells): Size {
  return { rows: cells.length, columns: cells[0]?.length ?? 0 };
}

/** Of cropped cells. */
export function standingOf(cells: Cells, unlike: readonly Cells[] = []): Standing {
  const { runs, letters } = layOut(cells);
  const isRepeat = unlike.some((other) => other.join() === cells.join());
  return {
    words: runs.length,
    pieces: groupsOf(runs).length,
    size: isRepeat ? UNWANTED_SIZE : sizeOf(extentOf(cells)),
    crossings: letters.filter(isCrossing).length,
  };
}

/** A whole number that is higher for the better layout, so that threads can compare and share standings. */
export function scoreOf({ words, pieces, size, crossings }: Standing): number {
  const beforeSize = words * PIECES + (PIECES - 1 - pieces);
  const beforeCrossings = beforeSize * THIRDS_OF_SIZE + (THIRDS_OF_SIZE - 1 - Math.round(3 * size));
  return beforeCrossings * CROSSINGS + Math.min(crossings, CROSSINGS - 1);
}

export function standingFrom(score: number): Standing {
  const beforeCrossings = Math.floor(score / CROSSINGS);
  const beforeSize = Math.floor(beforeCrossings / THIRDS_OF_SIZE);
  return {
    words: Math.floor(beforeSize / PIECES),
    pieces: PIECES - 1 - (beforeSize % PIECES),
    size: (THIRDS_OF_SIZE - 1 - (beforeCrossings % THIRDS_OF_SIZE)) / 3,
    crossings: score % CROSSINGS,
  };
}
