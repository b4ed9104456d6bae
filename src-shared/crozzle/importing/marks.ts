// The numbers, letters and bullets before the items of a list, and what decorates their ends.
// "3D", "E. coli" and "7 wonders" have none.
import { meanOf } from './cells';

const NUMBER = String.raw`(?:\d{1,3}|1000)`;
const LETTER = String.raw`(?:\p{L}|[ivxl]{2,7}|aa|bb|cc|dd)`;
/** Word's bullets are private-use characters of its Symbol and Wingdings fonts. */
const BULLET = String.raw`[•‣⁃∙·・§»←-⇿①-⓿■-➿⬀-⯿\p{Co}\p{Extended_Pictographic}]\uFE0F?`;

function mark(pattern: string): RegExp {
  return new RegExp(String.raw`^(?:${pattern})\s*`, 'iu');
}

/** No word starts so. */
const CERTAIN = mark(
  String.raw`(?:(?:${BULLET}|[-*+>–—](?=\s|$)|\[[ x]?\]|[(\[]?(?:${NUMBER}|${LETTER})[)\]]\.?|#?${NUMBER}[.．、](?!\d)[)-]?|#${NUMBER}\b[:.]?)\s*){1,3}`,
);

/** A footnote's star, a line to write on, or a picture. The bound keeps the search linear. */
const DECORATION =
  /(?<=[\p{L}\d]) *(?:[*†‡]|_{2}|\p{Extended_Pictographic})(?:[ *†‡_]|\p{Extended_Pictographic}|\p{Emoji_Modifier}|\uFE0F|\u200D){0,200}$/u;

export function withoutDecoration(item: string): string {
  return item.replace(DECORATION, '');
}

const LABEL = /^\p{L}{1,12} ?: */u;

/** Whether the lines take turns at two labels, such as "Q:" and "A:". An odd line out is the title. */
export function haveLabelsInTurn(lines: readonly string[]): boolean {
  const labels = lines.slice(lines.length % 2).map((line) => LABEL.exec(line)?.[0].trim());
  return (
    labels.length >= 4 && labels[0] !== labels[1] && labels.every((label, at) => label && label === labels[at % 2])
  );
}

export function withoutLabel(line: string): string {
  return line.replace(LABEL, '');
}

const ROMAN = ['i', 'ii', 'iii', 'iv', 'v', 'vi', 'vii', 'viii', 'ix', 'x'];

function isNext(label: string, before: string): boolean {
  if (/^\d/.test(label)) return Number(label) === Number(before) + 1;
  const [roman, last] = [label, before].map((each) => ROMAN.indexOf(each.replace(/^x+(?=.)/, '')));
  const isNextLetter = label.length === 1 && label.charCodeAt(0) === before.charCodeAt(0) + 1;
  return isNextLetter || (last !== -1 && roman === ((last ?? 0) + 1) % ROMAN.length);
}

function countUp(labels: readonly string[]): boolean {
  const steps = labels.slice(1).map((label, at) => isNext(label.toLowerCase(), labels[at]?.toLowerCase() ?? ''));
  return meanOf(steps, Boolean) >= 0.5;
}

/** These are marks only where most items have one, and the labels that they capture bear it out. */
const LIKELY: readonly (readonly [RegExp, (labels: readonly string[]) => boolean])[] = [
  [mark(String.raw`(${NUMBER})(?:\s*[-–—:]|\s|(?=\p{L}{3}))(?=\s*\S)`), countUp],
  [mark(String.raw`(${LETTER})(?:\.|\s*[-–—:]\s|\s(?=\S))`), countUp],
  // A crossword's own numbers have gaps.
  [mark(String.raw`(${NUMBER})\s+(?=\p{L})`), (labels) => labels.length >= 5],
  [mark(String.raw`([-*–—])(?=\p{L}[^*]*$)|o\s`), (labels) => labels.length >= 3],
];

/** Takes the items of one list, or one column, and gives each without its mark. */
export function withoutMarks(items: readonly string[]): string[] {
  // Among "1.cat" and "2.dog", "3.3D" is no decimal.
  const areNumbered = meanOf(items.filter(Boolean), (item) => /^\d+\.\D/.test(item)) >= 0.5;
  const bare = items.map((item) => item.replace(areNumbered && /^\d+\.\d/.test(item) ? /^\d+\./ : CERTAIN, ''));
  const filled = bare.filter((item) => item !== '');
  for (const [pattern, isBorneOut] of LIKELY) {
    const labels = filled.map((item) => pattern.exec(item)).flatMap((found) => (found ? [found[1] ?? ''] : []));
    if (2 * labels.length > filled.length && isBorneOut(labels)) return bare.map((item) => item.replace(pattern, ''));
  }
  return bare;
}
