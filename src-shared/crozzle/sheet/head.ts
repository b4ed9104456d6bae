// What stands at the top of a page.
import type { Measure } from './sheet';
import { abreast, gapOf, lineOf, paragraphOf, stacked, widthOf, type Setting, type Strip } from './strips';
import { printable, wrap } from './wrap';

export interface Head {
  readonly nameLine: boolean;
  readonly title: string;
  readonly note: string;
}

/** A title takes the first of these at which it is one line, or else wraps at the last. */
const TITLE_SIZES = [24, 21, 18];
const WRAPPED_TITLE_SIZE = 16;
const NOTE_SIZE = 11;
const RUNNING_HEAD_SIZE = 9;
const DATE_WIDTH = 140;

function blankOf(caption: string, x: number, setting: Setting): Strip {
  const { width, size } = setting;
  const start = widthOf(caption, 'caption', setting) + size / 2;
  const rule = { x: x + start, y: size * 1.1, width: width - start, height: 0 };
  return { ...lineOf(caption, 'caption', size, x), rules: [rule] };
}

function nameLineOf(setting: Setting): Strip {
  const { width, size } = setting;
  const name = blankOf('Name', 0, { ...setting, width: width - DATE_WIDTH - 2 * size });
  const date = blankOf('Date', width - DATE_WIDTH, { ...setting, width: DATE_WIDTH });
  return stacked([abreast([name, date]), gapOf(size)]);
}

export function headOf(head: Head, width: number, measure: Measure): Strip[] {
  const [title, note] = [printable(head.title), printable(head.note)];
  const size = TITLE_SIZES.find((each) => widthOf(title, 'title', { measure, size: each }) <= width);
  const plain = { measure, width, size: NOTE_SIZE };
  return [
    ...(head.nameLine ? [nameLineOf(plain)] : []),
    ...(title === '' ? [] : paragraphOf(title, 'title', { ...plain, size: size ?? WRAPPED_TITLE_SIZE })),
    ...(note === '' ? [] : paragraphOf(note, 'note', plain)),
  ];
}

/** Tells whose a loose page is. The first page has the title whole, so here its start will do. */
export function runningHeadOf(title: string, place: string, width: number, measure: Measure): Strip {
  const setting = { measure, size: RUNNING_HEAD_SIZE };
  const measured = (text: string): number => widthOf(text, 'caption', setting);
  const x = width - measured(place);
  const [start = '', ...more] = wrap(title, x - 4 * setting.size, measured);
  const line = abreast([
    lineOf(more.length > 0 ? `${start}…` : start, 'caption', setting.size),
    lineOf(place, 'caption', setting.size, x),
  ]);
  return stacked([line, gapOf(setting.size)]);
}
