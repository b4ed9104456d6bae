// The words of a fill-in puzzle, by length, set in lines and pages.
import { plural } from '../text';
import type { Label } from './sheet';

export interface WordLine {
  readonly length: number;
  readonly words: readonly string[];
  readonly startsGroup: boolean;
}

const FONT_SIZE = 12;
/** Of the font size. Words are set in a monospaced font, so that their width is known without measuring. */
const LETTER_WIDTH = 0.61;
const HEADING_WIDTH = 76;
const WORD_GAP = 16;
const LINE_HEIGHT = 17;
const GROUP_GAP = 5;

function pitchOf(length: number): number {
  return length * LETTER_WIDTH * FONT_SIZE + WORD_GAP;
}

export function wordLines(words: readonly string[], width: number): WordLine[] {
  const lengths = [...new Set(words.map((word) => word.length))].toSorted((a, b) => a - b);
  return lengths.flatMap((length) => {
    const group = words.filter((word) => word.length === length).toSorted();
    const perLine = Math.max(1, Math.floor((width - HEADING_WIDTH + WORD_GAP) / pitchOf(length)));
    return Array.from({ length: Math.ceil(group.length / perLine) }, (_, line) => ({
      length,
      words: group.slice(line * perLine, (line + 1) * perLine),
      startsGroup: line === 0,
    }));
  });
}

export function heightOfLines(lines: readonly WordLine[]): number {
  return lines.reduce((sum, line) => sum + LINE_HEIGHT + (line.startsGroup ? GROUP_GAP : 0), 0);
}

function labelsOf({ length, words }: WordLine, y: number, width: number, withHeading: boolean): Label[] {
  const size = Math.min(FONT_SIZE, (width - HEADING_WIDTH) / (length * LETTER_WIDTH));
  const heading: Label = { role: 'heading', text: plural(length, 'letter'), x: 0, y, size: FONT_SIZE - 1 };
  return [
    ...(withHeading ? [heading] : []),
    ...words.map((text, index): Label => ({ role: 'word', text, x: HEADING_WIDTH + index * pitchOf(length), y, size })),
  ];
}

/** The labels of each page, starting at `top` on the first. A group that goes on repeats its heading. */
export function setLines(lines: readonly WordLine[], top: number, width: number, height: number): Label[][] {
  let page: Label[] = [];
  const pages = [page];
  let bottom = top;
  for (const line of lines) {
    const step = heightOfLines([line]);
    if (bottom + step > height) {
      pages.push((page = []));
      bottom = 0;
    }
    bottom += step;
    page.push(...labelsOf(line, bottom - (LINE_HEIGHT - FONT_SIZE), width, line.startsGroup || page.length === 0));
  }
  return pages;
}
