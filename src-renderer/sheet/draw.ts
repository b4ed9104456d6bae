import type { Area, Label, Page, Sheet, Square } from '../../src-shared/crozzle/sheet/sheet';

type Attributes = Readonly<Record<string, string | number>>;

const SANS = "'Segoe UI', Helvetica, Arial, 'Liberation Sans', sans-serif";
const MONOSPACED = "Consolas, Menlo, 'DejaVu Sans Mono', 'Liberation Mono', monospace";

/** Attributes rather than a stylesheet, which would not reach a page that is drawn as a picture. */
const STYLES: Readonly<Record<Label['role'], Attributes>> = {
  title: { 'font-weight': 'bold' },
  note: {},
  letter: { 'text-anchor': 'middle' },
  heading: { 'font-weight': 'bold' },
  word: { 'font-family': MONOSPACED },
};

// Of a cell's side. Each cell is a rounded box that stands apart, so that a gap among cells cannot pass for one.
const LINE_WIDTH = 1 / 30;
const INSET = 1 / 20;
const CORNER = 1 / 8;
/** Light enough to write on, and to cost little ink. */
const TINT = '#f0f0f0';

function shape<Tag extends keyof SVGElementTagNameMap>(tag: Tag, attributes: Attributes): SVGElementTagNameMap[Tag] {
  const made = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  return made;
}

function boxOf({ x, y }: Square, cell: number): string {
  const corner = cell * CORNER;
  const side = cell * (1 - 2 * INSET) - 2 * corner;
  const turn = (right: number, down: number): string => `a${corner} ${corner} 0 0 1 ${right * corner} ${down * corner}`;
  const start = `M${x + cell * INSET + corner} ${y + cell * INSET}`;
  return `${start}h${side}${turn(1, 1)}v${side}${turn(-1, 1)}h${-side}${turn(-1, -1)}v${-side}${turn(1, -1)}z`;
}

export function withMargin({ width, height }: Area, margin: number): Area {
  return { width: width + 2 * margin, height: height + 2 * margin };
}

export function drawPage(sheet: Sheet, { squares, labels }: Page, margin: number): SVGSVGElement {
  const { cell } = sheet;
  const { width, height } = withMargin(sheet, margin);
  const page = shape('svg', {
    width: `${width}pt`,
    height: `${height}pt`,
    viewBox: `${-margin} ${-margin} ${width} ${height}`,
    'font-family': SANS,
    'text-rendering': 'geometricPrecision',
  });
  const boxes = squares.map((square) => boxOf(square, cell)).join('');
  page.append(shape('path', { stroke: '#000', 'stroke-width': cell * LINE_WIDTH, fill: TINT, d: boxes }));
  for (const { role, text, x, y, size } of labels) {
    page.appendChild(shape('text', { ...STYLES[role], x, y, 'font-size': size })).textContent = text;
  }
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
