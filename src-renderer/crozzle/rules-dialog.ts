import { ALPHABET, LEVELS, type LetterPoints, type Level } from '../../src-shared/crozzle/levels';
import { button } from '../controls/button';
import { dialog } from '../controls/dialog';
import { element } from '../controls/element';
import { table } from '../controls/table';

const COMMON_RULES = [
  'Words read from left to right or from top to bottom, and each is used once at most.',
  'Every run of two or more letters must be a word from the list.',
  'Every word must cross another, and no letter may stand alone.',
  'A crozzle that breaks any rule scores 0.',
];

function describeLimits({ maxCrossings, wordsMayTouch, oneGroup }: Level): string {
  const limits = [
    maxCrossings < Infinity && `A word crosses ${maxCrossings} others at most.`,
    !wordsMayTouch && 'Words of one direction may not touch, even at a corner.',
    oneGroup && 'All the words form one group.',
  ];
  return limits.filter(Boolean).join(' ') || 'None.';
}

function describeLetterPoints(points: LetterPoints): string {
  const values = [...new Set(points)];
  if (values.length === 1) return String(values[0]);
  if (values.length === ALPHABET.length) return `A ${points[0]}, B ${points[1]} … Z ${points.at(-1)}`;
  const lettersWorth = (value: number): string =>
    ALPHABET.replace(/./g, (letter, index: number) => (points[index] === value ? letter : ''));
  return values
    .toSorted((a, b) => a - b)
    .map((value) => `${lettersWorth(value)}\u00a0${value}`)
    .join(', ');
}

function describeScore({ wordPoints, cellPoints, crossingPoints }: Level): string {
  const parts = [
    wordPoints > 0 && `Each word: ${wordPoints}.`,
    cellPoints.some(Boolean) && `Each filled cell: ${describeLetterPoints(cellPoints)}.`,
    crossingPoints.some(Boolean) && `Each crossing: ${describeLetterPoints(crossingPoints)}.`,
  ];
  return parts.filter(Boolean).join(' ');
}

/** The rules, put into words from the levels' data. Returns the function that shows the dialog. */
export function rulesDialog(root: HTMLElement): () => void {
  const levels = Object.values(LEVELS).map((level) => [level.name, describeLimits(level), describeScore(level)]);
  const box = dialog(
    'Rules',
    [
      element('p', {}, 'A crozzle is a criss-cross of words from a list, in a grid of the size that the list gives.'),
      element('ul', {}, ...COMMON_RULES.map((rule) => element('li', {}, rule))),
      table('Levels', ['Level', 'Further rules', 'Points'], levels).root,
    ],
    [button('OK', 'submit')],
  );
  box.classList.add('rules');
  root.append(box);
  return () => box.showModal();
}
