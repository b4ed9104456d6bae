import { ALPHABET, type Scoring } from '../../../src-shared/crozzle/rules/rules';
import { MAX_POINTS } from '../../../src-shared/crozzle/rules/schema';
import { element, panel } from '../../controls/element';
import { groupBox } from '../../controls/group-box';
import { labelFor } from '../../controls/label';
import { numberBox, type NumberBox } from './number-box';

export interface ScoringFields {
  readonly root: HTMLElement;
  /** `hasOwnPoints` tells whether the list gives each word points of its own. */
  show(scoring: Scoring, hasOwnPoints: boolean): void;
  read(): Scoring;
}

interface LetterBoxes {
  readonly letter: string;
  readonly crossing: NumberBox;
  readonly plain: NumberBox;
}

function letterTable(letters: readonly LetterBoxes[]): HTMLTableElement {
  const row = (heading: string, kind: 'crossing' | 'plain'): HTMLTableRowElement =>
    element(
      'tr',
      {},
      element('th', { scope: 'row' }, heading),
      ...letters.map((it) => element('td', {}, it[kind].input)),
    );
  const headings = ['Letter', ...letters.map(({ letter }) => letter)];
  return element(
    'table',
    { class: 'letters', 'aria-label': `Points for ${letters[0]?.letter} to ${letters.at(-1)?.letter}` },
    element('thead', {}, element('tr', {}, ...headings.map((text) => element('th', { scope: 'col' }, text)))),
    element('tbody', {}, row('At a crossing', 'crossing'), row('Elsewhere', 'plain')),
  );
}

export function scoringFields(): ScoringFields {
  const word = numberBox('Points for a word', MAX_POINTS);
  const own = element('input', { type: 'checkbox' });
  const ownField = panel('row', own, labelFor(own, 'Each word has its &own'));
  const letters = Array.from(ALPHABET, (letter) => ({
    letter,
    crossing: numberBox(`${letter} at a crossing`, MAX_POINTS),
    plain: numberBox(`${letter} elsewhere`, MAX_POINTS),
  }));
  const half = ALPHABET.length / 2;
  own.addEventListener('input', () => (word.input.disabled = own.checked));
  return {
    root: groupBox(
      'Points',
      'scoring',
      panel('row', labelFor(word.input, 'Points for a &word'), word.input, ownField),
      letterTable(letters.slice(0, half)),
      letterTable(letters.slice(half)),
    ),
    show({ wordPoints, crossingPoints, plainPoints }, hasOwnPoints) {
      own.checked = word.input.disabled = wordPoints === 'own';
      ownField.hidden = !hasOwnPoints && !own.checked;
      word.show(wordPoints === 'own' ? 0 : wordPoints);
      letters.forEach(({ crossing, plain }, at) => {
        crossing.show(crossingPoints[at] ?? 0);
        plain.show(plainPoints[at] ?? 0);
      });
    },
    read: () => ({
      wordPoints: own.checked ? 'own' : word.read(),
      crossingPoints: letters.map(({ crossing }) => crossing.read()),
      plainPoints: letters.map(({ plain }) => plain.read()),
    }),
  };
}
