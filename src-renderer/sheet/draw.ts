import {
  LABEL_STYLES,
  type Area,
  type Grid,
  type Label,
  type Page,
  type Point,
  type Role,
  type Rule,
} from '../../src-shared/crozzle/sheet/sheet';
import { FONT_FAMILY } from './font';

type Attributes = Readonly<Record<string, string | number>>;

/** What a screen reader is told of a label, besides its text. */
const MEANINGS: Readonly<Partial<Record<Role, Attributes>>> = {
  title: { role: 'heading', 'aria-level': 2 },
  heading: { role: 'heading', 'aria-level': 3 },
};

const RULE_WIDTH = 0.6;

// Of a cell's side. Each cell is a rounded box that stands apart, so that a gap among cells cannot pass for one.
const LINE_WIDTH = 1 / 30;
const INSET = 1 / 20;
const CORNER = 1 / 8;
/** Light enough to write on, and to cost little ink. */
const TINT = '#f0f0f0';
const MAP_TINT = '#d0d0d0';

function shape<Tag extends keyof SVGElementTagNameMap>(tag: Tag, attributes: Attributes): SVGElementTagNameMap[Tag] {
  const made = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  return made;
}

function boxOf({ x, y }: Point, cell: number): string {
  const corner = cell * CORNER;
  const side = cell * (1 - 2 * INSET) - 2 * corner;
  const turn = (right: number, down: number): string => `a${corner} ${corner} 0 0 1 ${right * corner} ${down * corner}`;
  const start = `M${x + cell * INSET + corner} ${y + cell * INSET}`;
  return `${start}h${side}${turn(1, 1)}v${side}${turn(-1, 1)}h${-side}${turn(-1, -1)}v${-side}${turn(1, -1)}z`;
}

export function withMargin({ width, height }: Area, margin: number): Area {
  return { width: width + 2 * margin, height: height + 2 * margin };
}

/** With attributes rather than a stylesheet, which would not reach a page that is drawn as a picture. */
function drawLabel({ role, text, x, y, size }: Label): SVGTextElement {
  const { bold, anchor } = LABEL_STYLES[role];
  const label = shape('text', {
    x,
    y,
    'font-size': size,
    'font-weight': bold ? 'bold' : 'normal',
    'text-anchor': anchor,
    ...MEANINGS[role],
  });
  label.textContent = text;
  return label;
}

function drawGrid({ description, isMap, cell, squares, labels }: Grid): SVGGElement {
  const grid = shape('g', { role: 'img', 'aria-label': description });
  const d = squares.map((square) => boxOf(square, cell)).join('');
  grid.append(
    shape('path', isMap ? { fill: MAP_TINT, d } : { stroke: '#000', 'stroke-width': cell * LINE_WIDTH, fill: TINT, d }),
  );
  for (const label of labels) grid.append(drawLabel(label));
  return grid;
}

function drawRules(rules: readonly Rule[]): SVGPathElement {
  const d = rules.map(({ x, y, width, height }) => `M${x} ${y}h${width}v${height}h${-width}z`).join('');
  return shape('path', { stroke: '#000', 'stroke-width': RULE_WIDTH, fill: 'none', d });
}

export function drawPage(area: Area, { grid, labels, rules }: Page, margin: number): SVGSVGElement {
  const { width, height } = withMargin(area, margin);
  const page = shape('svg', {
    width: `${width}pt`,
    height: `${height}pt`,
    viewBox: `${-margin} ${-margin} ${width} ${height}`,
    'font-family': FONT_FAMILY,
    'text-rendering': 'geometricPrecision',
  });
  // The grid takes its place in the reading order: after the head, and before the clues.
  const top = grid?.squares[0]?.y ?? Infinity;
  for (const label of labels) if (label.y < top) page.append(drawLabel(label));
  if (grid) page.append(drawGrid(grid));
  for (const label of labels) if (label.y >= top) page.append(drawLabel(label));
  page.append(drawRules(rules));
  return page;
}

/** The drawing on its side, for a page that stays upright. */
export function turned(drawing: SVGSVGElement): SVGSVGElement {
  const { width, height } = drawing.viewBox.baseVal;
  const page = shape('svg', { width: `${height}pt`, height: `${width}pt`, viewBox: `0 0 ${height} ${width}` });
  for (const [name, length] of Object.entries({ width, height })) drawing.setAttribute(name, String(length));
  page.appendChild(shape('g', { transform: `translate(0 ${width}) rotate(-90)` })).append(drawing);
  return page;
}
