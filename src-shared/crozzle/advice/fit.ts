// What the judge would say of one more word, worked out from its surroundings alone.
import { pointsOfWord, type PlacedWord } from '../puzzle';
import { DIRECTIONS, mostStandings, pointsOfLetter } from '../rules/rules';
import type { Board } from './board';
import { isInside } from './lines';
import type { Sheet } from './sheet';

export interface Fit {
  readonly word: PlacedWord;
  /** By how much the grid's points rise. They can fall, where a crossing earns less than a plain letter. */
  readonly gain: number;
  /** Whether the word crosses another. If not, most rules score the grid 0 until a further word crosses it. */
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
  readonly absorbed: readonly Span[];
  readonly newCrossings: readonly number[];
}

/** Null where the word would add an error, other than those that further words can mend: too few of anything, or a group too many. */
export function tryWord(board: Board, word: PlacedWord): Fit | null {
  const { sheet, draft } = board;
  const span = { text: word.text, first: sheet.indexOf(word), step: sheet.stepOf(word.direction) };
  if (!isInside(word, board.puzzle) || !agreesWith(sheet, span) || isWritten(sheet, span)) return null;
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

function isWritten(sheet: Sheet, { text, first, step }: Span): boolean {
  return sheet.has(first) && sheet.textFrom(first, step) === text;
}

function changeBy({ sheet, draft }: Board, word: Span): Change {
  const made = [word];
  const absorbed: Span[] = [];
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
      if (!sheet.has(at - step) && sheet.has(at + step))
        absorbed.push({ text: sheet.textFrom(at, step), first: at, step });
      if (draft.isCrossing(at) && !sheet.isCrossing(at)) newCrossings.push(at);
    }
  }
  return { made, absorbed, newCrossings };
}

function obeysRules(board: Board, change: Change): boolean {
  const { listed, rules, draft } = board;
  return (
    change.made.every(({ text }) => listed.has(text) && usesAfter(board, change, text) <= mostStandings(rules)) &&
    keepsWordLimits(board, change) &&
    keepsCrossingLimits(board, change) &&
    (rules.wordsMayTouch || !change.made.some((span) => touchesParallel(draft, span)))
  );
}

function usesAfter({ uses }: Board, { made, absorbed }: Change, text: string): number {
  let count = uses.get(text) ?? 0;
  for (const span of made) if (span.text === text) count++;
  for (const gone of absorbed) if (gone.text === text) count--;
  return count;
}

/** A grid that has too many words of one direction may still take words of the other. */
function keepsWordLimits({ rules, draft, wordCounts }: Board, { made, absorbed }: Change): boolean {
  return DIRECTIONS.every((direction) => {
    const count = (spans: readonly Span[]): number =>
      spans.filter(({ step }) => step === draft.stepOf(direction)).length;
    const added = count(made) - count(absorbed);
    return added <= 0 || wordCounts[direction] + added <= rules.words[direction].most;
  });
}

function keepsCrossingLimits({ rules, draft }: Board, { made, newCrossings }: Change): boolean {
  const isWithin = (at: number, step: number): boolean =>
    draft.crossingsFrom(draft.startOf(at, step), step) <= rules.crossings[draft.directionOf(step)].most;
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

function gainOf({ puzzle, rules, sheet, draft }: Board, { first, step }: Span, change: Change): number {
  let gain = 0;
  for (const { text } of change.made) gain += pointsOfWord(text, puzzle);
  for (const { text } of change.absorbed) gain -= pointsOfWord(text, puzzle);
  for (let at = first; draft.has(at); at += step) {
    if (!sheet.has(at)) gain += pointsOfLetter(draft.letter(at), rules.plainPoints);
  }
  for (const at of change.newCrossings) {
    const letter = draft.letter(at);
    gain += pointsOfLetter(letter, rules.crossingPoints) - pointsOfLetter(letter, rules.plainPoints);
  }
  return gain;
}
