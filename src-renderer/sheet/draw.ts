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

/** Of a cell's side. */
const LINE_WIDTH = 1 / 30;

function shape<Tag extends keyof SVGElementTagNameMap>(tag: Tag, attributes: Attributes): SVGElementTagNameMap[Tag] {
  const made = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  return made;
}

export function withMargin({ width, height }: Area, margin: number): Area {
  return { width: width + 2 * margin, height: height + 2 * margin };
}

export function drawPage(sheet: Sheet, { squares, bars, labels }: Page, margin: number): SVGSVGElement {
  const { cell } = sheet;
  const { width, height } = withMargin(sheet, margin);
  const page = shape('svg', {
    width: `${width}pt`,
    height: `${height}pt`,
    viewBox: `${-margin} ${-margin} ${width} ${height}`,
    'font-family': SANS,
    'text-rendering': 'geometricPrecision',
  });
  const outline = ({ x, y }: Square, length: number): string => `M${x} ${y}h${length}v${cell}h${-length}z`;
  const pen = { stroke: '#000', 'stroke-width': cell * LINE_WIDTH };
  page.append(
    shape('path', { ...pen, fill: 'none', d: squares.map((square) => outline(square, cell)).join('') }),
    shape('path', { ...pen, fill: '#000', d: bars.map((bar) => outline(bar, bar.width)).join('') }),
  );
  for (const { role, text, x, y, size } of labels) {
    page.appendChild(shape('text', { ...STYLES[role], x, y, 'font-size': size })).textContent = text;
  }
  return page;
}
