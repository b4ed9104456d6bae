// The words that a solver is given: in one alphabetical bank, or by length for a fill-in.
import type { Entry } from '../crossword';
import { plural } from '../text';
import type { Pages } from './pages';
import { abreast, gapOf, headingOf, lineOf, paragraphOf, stacked, widthOf, type Setting, type Strip } from './strips';
import { inAlphabeticalOrder } from './wording';
import { printable } from './wrap';

/** Of the size of the text. Wide enough that two words are not taken for one of two parts. */
const WORD_GAP = 1.5;
/** Of the median width. A wider word takes several tab stops, so that it does not spread all the others. */
const WIDEST_WITHIN_A_STOP = 1.6;

/** In alphabetical order, along rows with tab stops. */
function rowsOf(entries: readonly Entry[], indent: number, setting: Setting): Strip[] {
  const { size } = setting;
  const gap = WORD_GAP * size;
  const words = inAlphabeticalOrder(entries).map((typed) => {
    const text = printable(typed);
    return { text, width: widthOf(text, 'word', setting) + gap };
  });
  const widths = words.map(({ width }) => width).toSorted((a, b) => a - b);
  const room = setting.width - indent + gap;
  const median = widths[Math.floor(widths.length / 2)] ?? room;
  const widest = widths.findLast((width) => width <= WIDEST_WITHIN_A_STOP * median) ?? room;
  const stops = Math.max(1, Math.floor(room / widest));
  const pitch = room / stops;

  const rows: Strip[][] = [];
  let stop = Infinity;
  for (const { text, width } of words) {
    const span = Math.ceil(width / pitch);
    if (span > stops) {
      for (const line of paragraphOf(text, 'word', setting, indent)) rows.push([line]);
      stop = Infinity;
      continue;
    }
    if (stop + span > stops) {
      rows.push([]);
      stop = 0;
    }
    rows.at(-1)?.push(lineOf(text, 'word', size, indent + stop * pitch));
    stop += span;
  }
  return rows.map((row) => stacked([abreast(row), gapOf(size / 6)]));
}

/** `headed` gives a row with the list's heading, which the first has, and the first of each further page. */
function addRows(pages: Pages, rows: readonly Strip[], headed: (row: Strip) => Strip): void {
  rows.forEach((row, index) => pages.add(index === 0 || row.height > pages.room ? headed(row) : row));
}

export function addWordBank(pages: Pages, heading: string, entries: readonly Entry[], setting: Setting): void {
  addRows(pages, rowsOf(entries, 0, setting), (row) => stacked([headingOf(heading, setting), row]));
}

export function addWordsByLength(pages: Pages, entries: readonly Entry[], setting: Setting): void {
  const { width, size } = setting;
  const lengths = [...new Set(entries.map(({ answer }) => answer.length))].toSorted((a, b) => a - b);
  const indent = widthOf(plural(lengths.at(-1) ?? 0, 'letter'), 'heading', setting) + WORD_GAP * size;
  const rule = { ...gapOf(size / 2), rules: [{ x: 0, y: size / 6, width, height: 0 }] };
  for (const length of lengths) {
    const group = entries.filter(({ answer }) => answer.length === length);
    const heading = lineOf(plural(length, 'letter'), 'heading', size);
    addRows(pages, rowsOf(group, indent, setting), (row) => stacked([rule, abreast([heading, row])]));
  }
}
