// The clues, and the words of a fill-in or a word bank.
import type { Board, Slot } from '../../src-shared/crozzle/playing/board';
import { currentSlot, isFilled, placedAnswers, type Progress } from '../../src-shared/crozzle/playing/progress';
import { clueOf, DIRECTION_NAMES } from '../../src-shared/crozzle/playing/wording';
import { DIRECTIONS } from '../../src-shared/crozzle/rules/rules';
import { plural } from '../../src-shared/plural';
import { onClick } from '../controls/button';
import { element, panel, type Child } from '../controls/element';
import { oneTabStop } from './one-tab-stop';

export interface List {
  readonly element: HTMLElement;
  /** Returns the part that belongs to the cursor's word, if it has one. */
  show(progress: Progress): HTMLElement | undefined;
}

type Buttons = ReadonlyMap<Slot, HTMLButtonElement>;

function buttonsFor(slots: readonly Slot[], contentOf: (slot: Slot) => Child[], choose: (slot: Slot) => void): Buttons {
  return new Map(
    slots.map((slot) => {
      const button = element('button', { type: 'button' }, ...contentOf(slot));
      onClick(button, () => choose(slot));
      return [slot, button];
    }),
  );
}

function section(heading: string, slots: readonly Slot[], buttons: Buttons): HTMLElement {
  const items = slots.map((slot) => element('li', {}, buttons.get(slot) ?? ''));
  return element('section', {}, element('h2', {}, heading), element('ul', {}, ...items));
}

function tickOff(buttons: Buttons, isDone: (slot: Slot) => boolean): void {
  for (const [slot, button] of buttons) button.classList.toggle('done', isDone(slot));
}

function doneNote(text: string): HTMLElement {
  return element('span', { class: 'done-note screen-reader-only' }, text);
}

export function createClueList(board: Board, choose: (slot: Slot) => void): List {
  const contentOf = ({ word }: Slot): Child[] => [
    element('b', {}, `${word.number} `),
    element('span', { dir: 'auto' }, clueOf(word)),
    doneNote('filled in'),
  ];
  const buttons = buttonsFor(board.slots, contentOf, choose);
  const sections = DIRECTIONS.flatMap((direction) => {
    const slots = board.slots.filter(({ word }) => word.direction === direction);
    return slots.length === 0 ? [] : section(DIRECTION_NAMES[direction], slots, buttons);
  });
  const list = panel('clues', ...sections);
  const moveStop = oneTabStop(list, [...buttons.values()]);
  let current: HTMLElement | undefined;

  function show(progress: Progress): HTMLElement | undefined {
    tickOff(buttons, (slot) => isFilled(slot, progress));
    const slot = currentSlot(board, progress);
    current?.removeAttribute('aria-current');
    current = slot && buttons.get(slot);
    current?.setAttribute('aria-current', 'true');
    if (current) moveStop(current);
    return current;
  }
  return { element: list, show };
}

/** A fill-in lists its words by length, and a word bank lists them together. */
export function createWordList(board: Board, isByLength: boolean, choose: (slot: Slot) => void): List {
  const groupOf = ({ squares }: Slot): number => (isByLength ? squares.length : 0);
  const slots = [...board.listed].sort((a, b) => groupOf(a) - groupOf(b));
  const contentOf = ({ word }: Slot): Child[] => [
    element('span', { translate: 'no' }, word.text),
    element('span', { class: 'tick', 'aria-hidden': 'true' }, '✓'),
    doneNote('placed'),
  ];
  const buttons = buttonsFor(slots, contentOf, choose);
  const sectionOf = (group: number): HTMLElement => {
    const alike = slots.filter((slot) => groupOf(slot) === group);
    return section(isByLength ? plural(group, 'letter') : 'Word Bank', alike, buttons);
  };
  const sections = new Map(Array.from(new Set(slots.map(groupOf)), (group) => [group, sectionOf(group)]));
  const list = panel('words', ...sections.values());
  oneTabStop(list, [...buttons.values()]);

  function show(progress: Progress): HTMLElement | undefined {
    const placed = placedAnswers(board, progress);
    tickOff(buttons, (slot) => placed.has(slot));
    const length = currentSlot(board, progress)?.squares.length;
    for (const [group, each] of sections) each.classList.toggle('fitting', group === length);
    return sections.get(length ?? -1);
  }
  return { element: list, show };
}
