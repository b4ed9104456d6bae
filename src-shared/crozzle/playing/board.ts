// What does not change while a puzzle is solved: its squares, and the slots that its words fill.
import type { NumberedWord } from '../crossword';
import { BLANK, type Cell } from '../puzzle';
import { DIRECTIONS } from '../rules/rules';
import type { Playable } from './playable';

export interface Square extends Cell {
  /** In reading order. */
  readonly index: number;
  readonly answer: string;
  isGiven: boolean;
  across?: Slot;
  down?: Slot;
}

export interface Slot {
  readonly word: NumberedWord;
  readonly squares: readonly Square[];
}

export interface Board {
  readonly squares: readonly Square[];
  /** In the order of the clues: across, then down. */
  readonly slots: readonly Slot[];
  /** Those whose words are shown, in an order that tells nothing of where they go. */
  readonly listed: readonly Slot[];
  /** Each square's letter. */
  readonly solution: string;
  readonly lettersInUse: ReadonlySet<string>;
}

function inOrderOf(texts: readonly string[], slots: readonly Slot[]): Slot[] {
  const places = new Map(texts.map((text, place) => [text, place]));
  const placeOf = ({ word }: Slot): number => places.get(word.text) ?? -1;
  return slots.filter((slot) => placeOf(slot) >= 0).sort((a, b) => placeOf(a) - placeOf(b));
}

export function boardOf({ crossword: { cells, columns, words }, given, listed }: Playable): Board {
  const byPlace = new Map<number, Square>();
  const placeOf = ({ row, column }: Cell): number => row * columns + column;
  const givenPlaces = new Set(given.map(placeOf));
  cells.forEach((line, row) =>
    line.split('').forEach((answer, column) => {
      const place = placeOf({ row, column });
      if (answer === BLANK) return;
      byPlace.set(place, { row, column, index: byPlace.size, answer, isGiven: givenPlaces.has(place) });
    }),
  );

  const slotOf = (word: NumberedWord): Slot => {
    const stride = word.direction === 'across' ? 1 : columns;
    const squares = word.answer.split('').flatMap((_, at) => byPlace.get(placeOf(word) + at * stride) ?? []);
    const slot = { word, squares };
    for (const square of squares) square[word.direction] = slot;
    return slot;
  };
  const slots = DIRECTIONS.flatMap((way) => words.filter(({ direction }) => direction === way).map(slotOf));

  const squares = [...byPlace.values()];
  // No word tells a letter that stands alone.
  for (const square of squares) square.isGiven ||= !square.across && !square.down;
  const solution = squares.map(({ answer }) => answer).join('');
  return { squares, slots, listed: inOrderOf(listed, slots), solution, lettersInUse: new Set(solution) };
}
