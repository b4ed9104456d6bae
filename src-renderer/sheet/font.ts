// The sheet's font, and the true width of a text in it, with whatever fonts the system adds for other scripts.
import type { Measure } from '../../src-shared/crozzle/sheet/sheet';

export const FONT_FAMILY = "'Segoe UI', Helvetica, Arial, 'Liberation Sans', sans-serif";

const MEASURED_SIZE = 100;
/** Several times the words of the longest worksheet. Typing adds to them without end. */
const MOST_REMEMBERED = 100_000;

function measurerOf(weight: 'normal' | 'bold'): (text: string) => number {
  const context = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('There is not enough memory to measure text.');
  context.font = `${weight} ${MEASURED_SIZE}px ${FONT_FAMILY}`;
  context.textRendering = 'geometricPrecision';
  const widths = new Map<string, number>();
  return (text) => {
    if (widths.size > MOST_REMEMBERED) widths.clear();
    const width = widths.get(text) ?? context.measureText(text).width / MEASURED_SIZE;
    widths.set(text, width);
    return width;
  };
}

const [measureNormal, measureBold] = [measurerOf('normal'), measurerOf('bold')];

export const measure: Measure = (text, bold) => (bold ? measureBold : measureNormal)(text);
