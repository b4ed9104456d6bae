// Rules in words, for every window that explains them.
import { ALPHABET, lettersByValue, type LetterPoints, type Limits, type Scoring } from './rules';

export const COMMON_RULES = [
  'Words read from left to right or from top to bottom, and each is used once at most.',
  'Every run of two or more letters must be a word from the list.',
  'Every word must cross another, and no letter may stand alone.',
  'A crozzle that breaks any rule scores 0.',
];

export function describeLimits({ maxCrossings, wordsMayTouch, oneGroup }: Limits): string {
  return sentences(
    oneGroup ? 'All words are joined in one group.' : 'Words may form separate groups.',
    maxCrossings < Infinity && `Each crosses ${maxCrossings} ${maxCrossings === 1 ? 'other' : 'others'} at most.`,
    !wordsMayTouch && 'Parallel words never touch, even at a corner.',
  );
}

export function describeScoring({ wordPoints, cellPoints, crossingPoints }: Scoring): string {
  return sentences(
    wordPoints > 0 && `Each word: ${wordPoints}.`,
    cellPoints.some(Boolean) && `Each filled cell: ${describeLetterPoints(cellPoints)}.`,
    crossingPoints.some(Boolean) && `Each crossing: ${describeLetterPoints(crossingPoints)}.`,
  );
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
