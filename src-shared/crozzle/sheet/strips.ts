// A sheet is built from strips: bands of text that stack down a page or a column, and are never split.
import { LABEL_STYLES, type Label, type Measure, type Point, type Role, type Rule } from './sheet';
import { wrap } from './wrap';

/** Its shapes are placed from its own top left corner. */
export interface Strip {
  readonly height: number;
  readonly labels: readonly Label[];
  readonly rules?: readonly Rule[];
}

/** How text is to be set. */
export interface Setting {
  readonly measure: Measure;
  readonly width: number;
  readonly size: number;
}

// Of the size of the text. They leave room for accents on capitals.
const LINE_HEIGHT = 1.25;
const BASELINE = 0.97;
const HEADING_SIZE = 1.15;

export function widthOf(text: string, role: Role, { measure, size }: Omit<Setting, 'width'>): number {
  return size * measure(text, LABEL_STYLES[role].bold);
}

export function lineOf(text: string, role: Role, size: number, x = 0): Strip {
  return { height: size * LINE_HEIGHT, labels: text === '' ? [] : [{ role, text, x, y: size * BASELINE, size }] };
}

/** A strip for each line. */
export function paragraphOf(text: string, role: Role, setting: Setting, indent = 0): Strip[] {
  const width = setting.width - indent;
  const x = indent + (LABEL_STYLES[role].anchor === 'middle' ? width / 2 : 0);
  return wrap(text, width, (piece) => widthOf(piece, role, setting)).map((line) => lineOf(line, role, setting.size, x));
}

export function gapOf(height: number): Strip {
  return { height, labels: [] };
}

export function heightOf(strips: readonly Strip[]): number {
  return strips.reduce((sum, { height }) => sum + height, 0);
}

export function moved<Shape extends Point>(shapes: readonly Shape[], x: number, y: number): Shape[] {
  return shapes.map((shape) => ({ ...shape, x: shape.x + x, y: shape.y + y }));
}

export function stacked(strips: readonly Strip[]): Strip {
  const [labels, rules]: [Label[], Rule[]] = [[], []];
  let height = 0;
  for (const strip of strips) {
    labels.push(...moved(strip.labels, 0, height));
    rules.push(...moved(strip.rules ?? [], 0, height));
    height += strip.height;
  }
  return { height, labels, rules };
}

/** Strips that share a top edge, each `step` to the right of the last. */
export function abreast(strips: readonly Strip[], step = 0): Strip {
  return {
    height: Math.max(0, ...strips.map(({ height }) => height)),
    labels: strips.flatMap(({ labels }, index) => moved(labels, index * step, 0)),
    rules: strips.flatMap(({ rules = [] }, index) => moved(rules, index * step, 0)),
  };
}

/** With a rule under it. */
export function headingOf(text: string, { width, size }: Setting): Strip {
  const under = { height: size / 2, labels: [], rules: [{ x: 0, y: 1, width, height: 0 }] };
  return stacked([lineOf(text, 'heading', size * HEADING_SIZE), under]);
}
