// What the judge would say of one more word, worked out from its surroundings alone.
import type { PlacedWord } from '../puzzle';
import { pointsOfLetter } from '../rules/rules';
import type { Board } from './board';
import { isInside } from './lines';
import type { Sheet } from './sheet';

export interface Fit {
  readonly word: PlacedWord;
  /** By how much the grid's points rise. */
  readonly gain: number;
  /** Whether the word crosses another. If not, the score is 0 until a further word crosses it. */
  readonly crosses: boolean;
}

/** A run of letters on a sheet. */
interface Span {
  readonly text: string;
  readonly first: number;
  readonly step: number;
}

interface Change {
  /** The word, and those that its new letters spell sideways. */
  readonly made: readonly Span[];
  /** The runs that become part of longer ones. */
  readonly absorbed: readonly string[];
  readonly newCrossings: readonly number[];
}

/** Null where the word would add an error, other than being uncrossed or apart, which further words can mend. */
export function tryWord(board: Board, word: PlacedWord): Fit | null {
  const { sheet, draft } = board;
  const span = { text: word.text, first: sheet.indexOf(word), step: sheet.stepOf(word.direction) };
  if (!isInside(word, board.puzzle) || !agreesWith(sheet, span)) return null;
  const { text, first, step } = span;
  for (let index = 0; index < text.length; index++) draft.codes[first + index * step] = text.charCodeAt(index);
  const change = changeBy(board, span);
  const fit = obeysRules(board, change)
    ? { word, gain: gainOf(board, span, change), crosses: draft.crossingsFrom(first, step) > 0 }
    : null;
  for (let at = first; draft.has(at); at += step) draft.codes[at] = sheet.codes[at]!;
  return fit;
}

function agreesWith(sheet: Sheet, { text, first, step }: Span): boolean {
  for (let index = 0, at = first; index < text.length; index++, at += step) {
    if (sheet.has(at) && sheet.codes[at] !== text.charCodeAt(index)) return false;
  }
  return !sheet.has(first - step) && !sheet.has(first + text.length * step);
}

function changeBy({ sheet, draft }: Board, word: Span): Change {
  const made = [word];
  const absorbed: string[] = [];
  const newCrossings: number[] = [];
  const aside = sheet.turn(word.step);
  for (let at = word.first; draft.has(at); at += word.step) {
    if (sheet.has(at) || !sheet.hasNeighbour(at, aside)) continue;
    const first = sheet.startOf(at, aside);
    made.push({ text: draft.textFrom(first, aside), first, step: aside });
    newCrossings.push(at);
  }
  for (const { first, step } of made) {
    for (let at = first; draft.has(at); at += step) {
      if (!sheet.has(at)) continue;
      if (!sheet.has(at - step) && sheet.has(at + step)) absorbed.push(sheet.textFrom(at, step));
      if (draft.isCrossing(at) && !sheet.isCrossing(at)) newCrossings.push(at);
    }
  }
  return { made, absorbed, newCrossings };
}

function obeysRules(board: Board, change: Change): boolean {
  const { listed, rules, draft } = board;
  return (
    change.made.every(({ text }) => listed.has(text) && usesAfter(board, change, text) === 1) &&
    (rules.maxCrossings === Infinity || keepsCrossingLimit(board, change)) &&
    (rules.wordsMayTouch || !change.made.some((span) => touchesParallel(draft, span)))
  );
}

function usesAfter({ uses }: Board, { made, absorbed }: Change, text: string): number {
  let count = uses.get(text) ?? 0;
  for (const span of made) if (span.text === text) count++;
  for (const gone of absorbed) if (gone === text) count--;
  return count;
}

function keepsCrossingLimit({ rules, draft }: Board, { made, newCrossings }: Change): boolean {
  const isWithin = (at: number, step: number): boolean =>
    draft.crossingsFrom(draft.startOf(at, step), step) <= rules.maxCrossings;
  return (
    made.every(({ first, step }) => isWithin(first, step)) &&
    newCrossings.every((at) => isWithin(at, draft.stepOf('across')) && isWithin(at, draft.stepOf('down')))
  );
}

function touchesParallel(sheet: Sheet, { text, first, step }: Span): boolean {
  const aside = sheet.turn(step);
  for (let at = first - step; at <= first + text.length * step; at += step) {
    if (sheet.isInRun(at - aside, step) || sheet.isInRun(at + aside, step)) return true;
  }
  return false;
}

function gainOf({ rules, sheet, draft }: Board, { first, step }: Span, change: Change): number {
  let gain = rules.wordPoints * (change.made.length - change.absorbed.length);
  for (let at = first; draft.has(at); at += step)
    if (!sheet.has(at)) gain += pointsOfLetter(draft.letter(at), rules.cellPoints);
  for (const at of change.newCrossings) gain += pointsOfLetter(draft.letter(at), rules.crossingPoints);
  return gain;
}
