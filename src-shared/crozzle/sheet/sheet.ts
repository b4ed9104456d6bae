// A sheet as plain shapes, ready to draw. Lengths are in points, from the top left of a page's printed area.
import type { Worksheet } from './worksheet';

export interface Area {
  readonly width: number;
  readonly height: number;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Which end of a label, or its middle, stands at its `x`. */
type Anchor = 'start' | 'middle' | 'end';

export const LABEL_STYLES = {
  title: { bold: true, anchor: 'middle' },
  note: { bold: false, anchor: 'middle' },
  caption: { bold: false, anchor: 'start' },
  heading: { bold: true, anchor: 'start' },
  'clue-number': { bold: true, anchor: 'end' },
  clue: { bold: false, anchor: 'start' },
  word: { bold: false, anchor: 'start' },
  'cell-number': { bold: false, anchor: 'start' },
  letter: { bold: false, anchor: 'middle' },
  'part-number': { bold: true, anchor: 'middle' },
} as const satisfies Record<string, { bold: boolean; anchor: Anchor }>;

export type Role = keyof typeof LABEL_STYLES;

/** One line of text. `y` is its baseline. */
export interface Label extends Point {
  readonly role: Role;
  readonly text: string;
  readonly size: number;
}

/** The outline of a rectangle, which is a line where it has no height. */
export interface Rule extends Point, Area {}

export interface Grid {
  /** For those who cannot see it. */
  readonly description: string;
  /** A map is drawn pale, under the outlines of the grid's parts. */
  readonly isMap: boolean;
  /** The side of a square. */
  readonly cell: number;
  readonly squares: readonly Point[];
  readonly labels: readonly Label[];
}

export interface Page {
  readonly grid: Grid | null;
  /** In reading order. */
  readonly labels: readonly Label[];
  readonly rules: readonly Rule[];
}

export interface Sheet extends Area {
  readonly landscape: boolean;
  readonly pages: readonly Page[];
}

/** The width of a text at a size of 1. Only a page knows its fonts, so it brings this. */
export type Measure = (text: string, bold: boolean) => number;

/** What the hidden page is to do: show the sheet for a PDF or a printer, or send it back as a PNG. */
export interface SheetJob {
  readonly worksheet: Worksheet;
  readonly output: 'pdf' | 'printer' | 'png';
}
