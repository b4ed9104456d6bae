import type { Report } from '../../../src-shared/crozzle/check';
import type { PlacedWord } from '../../../src-shared/crozzle/puzzle';
import { element, setText, uniqueId } from '../../controls/element';
import { groupBox } from '../../controls/group-box';
import { ListBox } from '../../controls/list-box';
import { advise, describeFit, type Subject } from './advise';
import { latestAfterPaint } from './after-paint';
import './panel.css';

export interface SuggestionActions {
  place(word: PlacedWord): void;
  mark(words: readonly PlacedWord[]): void;
}

export interface Suggestions {
  readonly root: HTMLElement;
  show(report: Report, subject: Subject): void;
}

/** An open cell takes every word at every offset: thousands of rows, which would hold up the next keystroke. */
const MOST_LISTED = 200;

export function createSuggestions(actions: SuggestionActions): Suggestions {
  const summary = element('p', { id: uniqueId(), class: 'muted' }, 'Choose a word or a cell.');
  const list = new ListBox('Suggestions');
  const root = groupBox('Suggestions', 'suggestions', summary, list.root);
  list.root.setAttribute('aria-describedby', summary.id);
  const later = latestAfterPaint();
  let asked: { report: Report; subject: string } | null = null;
  /** Empty while the rows are out of date, so that none of them can be placed. */
  let places: readonly PlacedWord[] = [];
  /** What is marked while no row is previewed. */
  let overview: readonly PlacedWord[] = [];
  let isMarking = false;

  function mark(words: readonly PlacedWord[]): void {
    if (isMarking || words.length > 0) actions.mark(words);
    isMarking = words.length > 0;
  }

  function preview(index: number): void {
    const place = places[index];
    mark(place ? [place] : overview);
  }

  function fill(report: Report, subject: Subject): void {
    const { fits, summary: text } = advise(report, subject);
    places = fits.map((fit) => fit.word);
    overview = subject && 'word' in subject ? places : [];
    setText(summary, fits.length > MOST_LISTED ? `${text} The best ${MOST_LISTED} places are listed.` : text);
    list.clearSelection();
    list.setItems(fits.slice(0, MOST_LISTED).map((fit) => ({ text: describeFit(fit) })));
    list.root.scrollTop = 0;
    list.root.ariaBusy = 'false';
    mark(overview);
  }

  list.onSelect = preview;
  list.onHover = preview;
  list.onActivate = (index) => {
    const place = places[index];
    if (place) actions.place(place);
  };
  list.root.addEventListener('blur', () => mark(overview));

  function show(report: Report, subject: Subject): void {
    const wanted = { report, subject: JSON.stringify(subject) };
    if (asked?.report === wanted.report && asked.subject === wanted.subject) return;
    asked = wanted;
    places = overview = [];
    mark([]);
    list.root.ariaBusy = 'true';
    later(() => fill(report, subject));
  }

  return { root, show };
}
