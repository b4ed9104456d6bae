// A sheet as plain shapes, ready to draw. Lengths are in points, from the top left of a page's printed area.

export type SheetKind = 'solution' | 'fill-in';

export interface Area {
  readonly width: number;
  readonly height: number;
}

export interface Square {
  readonly x: number;
  readonly y: number;
}

/** `y` is the baseline. A letter is centred on `x`; all else starts there. */
export interface Label {
  readonly role: 'title' | 'note' | 'letter' | 'heading' | 'word';
  readonly text: string;
  readonly x: number;
  readonly y: number;
  readonly size: number;
}

export interface Page {
  readonly squares: readonly Square[];
  readonly labels: readonly Label[];
}

export interface Sheet extends Area {
  readonly title: string;
  readonly landscape: boolean;
  /** The side of a square. */
  readonly cell: number;
  readonly pages: readonly Page[];
}

/** What the hidden page is to do: show the sheet for a PDF or a printer, or send it back as a PNG. */
export interface SheetJob {
  readonly sheet: Sheet;
  readonly output: 'pdf' | 'printer' | 'png';
}
