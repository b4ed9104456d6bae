// What the form shows until it has a grid.
import type { FirstStep } from '../../src-shared/crozzle/view';
import { button, onClick } from '../controls/button';
import { element, panel, uniqueId } from '../controls/element';
import './welcome.css';

const INTRODUCTION =
  'A crozzle is a criss-cross of words from a list, in a grid of a set size, and its aim is the highest score.';

const OFFERS: readonly { readonly line: string; readonly buttons: readonly [FirstStep, string][] }[] = [
  {
    line: 'Open a crozzle and its word list, or drop them here, for its score and its faults.',
    buttons: [
      ['check', 'Chec&k a Crozzle…'],
      ['check-sample', 'Check a Sample'],
    ],
  },
  {
    line: 'Open a word list, and watch the computer search for its best grid.',
    buttons: [
      ['create', 'Cre&ate a Crozzle…'],
      ['create-sample', 'Create a Sample'],
    ],
  },
  {
    line: 'No contest: a crossword to print or share, with your clues.',
    buttons: [['make', '&Make a Puzzle from My Words']],
  },
  { line: 'Build a grid yourself, against a score to beat.', buttons: [['contest', '&Try a Sample Contest']] },
];

export function createWelcome(take: (step: FirstStep) => unknown): HTMLElement {
  const offers = OFFERS.map(({ line, buttons }) => {
    const description = element('p', { id: uniqueId() }, line);
    const choices = buttons.map(([step, label]) => {
      const choice = button(label);
      choice.setAttribute('aria-describedby', description.id);
      onClick(choice, () => take(step));
      return choice;
    });
    return panel('offer', panel('row', ...choices), description);
  });
  return panel('sunken welcome', element('p', { class: 'introduction' }, INTRODUCTION), ...offers);
}
