// The lists under Across and Down, flowing through columns and on to further pages.
import type { NumberedWord } from '../crossword';
import type { Pages } from './pages';
import {
  abreast,
  gapOf,
  headingOf,
  heightOf,
  lineOf,
  paragraphOf,
  stacked,
  widthOf,
  type Setting,
  type Strip,
} from './strips';

const HEADINGS = { across: 'Across', down: 'Down' } as const;

const GUTTER = 20;
/** A longer clue may run on into the next column. */
const MOST_LINES_KEPT_TOGETHER = 12;
/** How much taller than the least the lists may be, to give Across and Down half of the columns each. */
const UNEVENNESS = 1.35;

/** What must stay in one column: a clue, with its list's heading if it is the first. */
interface Item {
  readonly strip: Strip;
  /** The gap above it, except at the top of a column. */
  readonly lead: number;
  /** What heads a page that starts with it. */
  readonly continued: Strip | null;
}

type Columns = Strip[][];

function itemsOf(
  heading: string,
  words: readonly NumberedWord[],
  textOf: TextOf,
  indent: number,
  setting: Setting,
): Item[] {
  const { size } = setting;
  const continued = headingOf(`${heading}, continued`, setting);
  const items = words.flatMap((word) => {
    const [first = gapOf(0), ...more] = paragraphOf(textOf(word), 'clue', setting, indent);
    const lines = [abreast([lineOf(String(word.number), 'clue-number', size, indent - size / 2), first]), ...more];
    const strips = lines.length > MOST_LINES_KEPT_TOGETHER ? lines : [stacked(lines)];
    return strips.map((strip, index): Item => ({ strip, lead: index === 0 ? size / 4 : 0, continued }));
  });
  return items.map((item, index) =>
    index === 0 ? { strip: stacked([headingOf(heading, setting), item.strip]), lead: size, continued: null } : item,
  );
}

/** Fills one page's columns in turn, and gives the items that are left over. */
function fill(items: readonly Item[], count: number, height: number): { columns: Columns; rest: readonly Item[] } {
  const columns: Columns = [];
  let next = 0;
  while (columns.length < count) {
    const column: Strip[] = [];
    for (let item = items[next], used = 0; item; item = items[++next]) {
      const head = next === 0 && item.continued ? item.continued : gapOf(column.length > 0 ? item.lead : 0);
      used += head.height + item.strip.height;
      if (used > height) break;
      column.push(head, item.strip);
    }
    columns.push(column);
  }
  return { columns, rest: items.slice(next) };
}

function tallestOf(columns: Columns): number {
  return Math.max(...columns.map(heightOf));
}

/** The shortest columns that hold all the items, by bisection. `fitting` are some that do. */
function balanced(items: readonly Item[], fitting: Columns): Columns {
  let best = fitting;
  for (let tooShort = 0; tallestOf(best) - tooShort > 1;) {
    const height = (tooShort + tallestOf(best)) / 2;
    const { columns, rest } = fill(items, best.length, height);
    if (rest.length > 0) tooShort = height;
    else best = columns;
  }
  return best;
}

/** The columns of each page. The first page has `room`, which may be too little for any. */
function flow(lists: readonly Item[][], count: number, room: number, roomOnNextPage: number): Columns[] {
  const pages: Columns[] = [];
  let items: readonly Item[] = lists.flat();
  for (;;) {
    const { columns, rest } = fill(items, count, pages.length === 0 ? room : roomOnNextPage);
    if (rest.length === 0) {
      pages.push(balanced(items, columns));
      break;
    }
    pages.push(columns);
    items = rest;
  }
  const [first = []] = pages;
  if (pages.length > 1 || count % lists.length !== 0) return pages;
  const apart = lists.flatMap((list) => balanced(list, fill(list, count / lists.length, Infinity).columns));
  return [tallestOf(apart) <= Math.min(room, UNEVENNESS * tallestOf(first)) ? apart : first];
}

type TextOf = (word: NumberedWord) => string;

/** In as many columns of `leastWidth` as there is room for. */
export function addClues(
  pages: Pages,
  words: readonly NumberedWord[],
  textOf: TextOf,
  leastWidth: number,
  setting: Setting,
): void {
  const count = Math.max(1, Math.floor((setting.width + GUTTER) / (leastWidth + GUTTER)));
  const step = (setting.width + GUTTER) / count;
  const indent = widthOf(String(words.at(-1)?.number), 'clue-number', setting) + setting.size * 0.6;
  const lists = Object.entries(HEADINGS).map(([direction, heading]) => {
    const listed = words.filter((word) => word.direction === direction);
    return itemsOf(heading, listed, textOf, indent, { ...setting, width: step - GUTTER });
  });

  const { room, roomOnNextPage } = pages;
  const flowFrom = (height: number): Columns[] => flow(lists, count, height, roomOnNextPage);
  let flowed = flowFrom(room);
  // A few clues at the foot of a page are easily missed, so they start on the next if that costs no paper.
  if (flowed.length > 1 && room < roomOnNextPage / 3) {
    const later = flowFrom(0);
    if (later.length === flowed.length) flowed = later;
  }
  flowed.forEach((columns, index) => {
    if (index > 0) pages.turn();
    pages.add(abreast(columns.map(stacked), step));
  });
}
