// Rules in words, for every window that explains them.
import { plural } from '../../plural';
import { ALPHABET, DIRECTIONS, lettersByValue, scoresCellsAlike } from './rules';
import type { LetterPoints, Limits, Range, RangeByDirection, Scoring } from './rules';

/** What holds under every rule set. */
export const COMMON_RULES = [
  'Words read from left to right or from top to bottom.',
  'Every run of two or more letters must be a word from the list, and no letter may stand alone.',
  'Unless the rules say otherwise, every word must cross another, and each is used once at most.',
  'A crozzle that breaks any rule scores 0.',
];

/** What goes beyond the common rules. */
export function describeLimits(limits: Limits): string {
  const { crossings, words, groups, repeats, rows, columns, wordsMayTouch } = limits;
  return sentences(
    describeGroups(groups),
    ...describeCrossings(crossings),
    ...DIRECTIONS.map((way) => binds(words[way], 0) && `The grid holds ${describeRange(words[way], 'word')} ${way}.`),
    describeRepeats(repeats),
    !wordsMayTouch && 'Parallel words never touch, even at a corner.',
    binds(rows, 1) && `The grid has ${describeRange(rows, 'row')}.`,
    binds(columns, 1) && `The grid has ${describeRange(columns, 'column')}.`,
  );
}

export function describeScoring(scoring: Scoring): string {
  const { wordPoints, plainPoints, crossingPoints } = scoring;
  const isAlike = scoresCellsAlike(scoring);
  const hasPlain = plainPoints.some(Boolean);
  const text = sentences(
    wordPoints !== 0 && `Each word: ${wordPoints === 'own' ? 'its own points' : wordPoints}.`,
    hasPlain && `Each ${isAlike ? 'filled cell' : 'uncrossed letter'}: ${describeLetterPoints(plainPoints)}.`,
    !isAlike && `Each crossing: ${describeLetterPoints(crossingPoints)}.`,
  );
  return text || 'Nothing earns points.';
}

/** As in "3 rows", "3 rows or more", "up to 3 rows" and "3 to 8 rows". */
export function describeRange({ least, most }: Range, noun: string): string {
  if (least === most) return plural(least, noun);
  if (most === Infinity) return `${plural(least, noun)} or more`;
  return least === 0 ? `up to ${plural(most, noun)}` : `${least} to ${plural(most, noun)}`;
}

/** Whether the range asks for more than the least that any crozzle has. */
function binds({ least, most }: Range, usualLeast: number): boolean {
  return least > usualLeast || most < Infinity;
}

function describeGroups(groups: Range): string {
  if (groups.most === 1) return 'All words are joined in one group.';
  return binds(groups, 1) ? `The words form ${describeRange(groups, 'group')}.` : 'Words may form separate groups.';
}

function describeCrossings(crossings: RangeByDirection): (string | false)[] {
  const [across, down] = DIRECTIONS.map((way) => describeCrossing(crossings[way]));
  if (across === down) return [!!across && `Each ${across}.`];
  return [!!across && `Each word across ${across}.`, !!down && `Each word down ${down}.`];
}

/** Null where the common rules say it all. */
function describeCrossing({ least, most }: Range): string | null {
  if (most === 0) return 'crosses no other';
  if (least === 0)
    return `may stand uncrossed${most < Infinity ? `, and ${describeCrossing({ least: 1, most })}` : ''}`;
  if (least > 1) return `crosses ${describeRange({ least, most }, 'other')}`;
  return most < Infinity ? `crosses ${plural(most, 'other')} at most` : null;
}

function describeRepeats({ least, most }: Range): string | false {
  if (least > 2) return `A word may stand once, or ${describeRange({ least, most }, 'time')}.`;
  return most > 1 && `A word may stand ${most < Infinity ? `up to ${most} times` : 'any number of times'}.`;
}

/** In a few words, for a row of the score table. */
export function summarizeLetterPoints(points: LetterPoints): string {
  const [least, most] = [Math.min(...points), Math.max(...points)];
  if (least === most) return String(least);
  return risesEvenly(points) ? `A=${least} to Z=${most}` : `${least} to ${most}`;
}

function describeLetterPoints(points: LetterPoints): string {
  const groups = lettersByValue(points);
  if (groups.length === 1) return String(points[0]);
  if (risesEvenly(points)) return `A ${points[0]}, B ${points[1]} … Z ${points[ALPHABET.length - 1]}`;
  return groups.map(([value, letters]) => `${letters}\u00a0${value}`).join(', ');
}

function risesEvenly(points: LetterPoints): boolean {
  const [first = 0, second = 0] = points;
  return second > first && points.every((value, at) => value === first + at * (second - first));
}

function sentences(...parts: (string | false)[]): string {
  return parts.filter(Boolean).join(' ');
}
