import { wordsLeftOut, type LeftOut } from '../../../src-shared/crozzle/advice/left-out';
import type { Report } from '../../../src-shared/crozzle/check';
import { sameCells } from '../../../src-shared/crozzle/editing/cells';
import { isSameData } from '../../../src-shared/crozzle/formats/same-data';
import { excerpt, plural } from '../../../src-shared/crozzle/text';
import { element, panel, setText } from '../../controls/element';
import { groupBox } from '../../controls/group-box';
import { ListBox, type ListItem } from '../../controls/list-box';
import { describePoint, ScorePlot } from './plot';
import './panel.css';

export interface RunPanel {
  readonly root: HTMLElement;
  begin(seconds: number): void;
  /** `elapsed` is in seconds. */
  tick(elapsed: number, score: number): void;
  end(report: Report): void;
  /** A finished run is shown only beside its own grid, words and rules, which undo and redo take away and bring back. */
  follow(report: Report): void;
  clear(): void;
}

function itemOf({ text, never }: LeftOut): ListItem {
  if (never === null) return { text: excerpt(text) };
  return { text: `${excerpt(text)} (${never})`, kind: 'unfit', description: 'cannot fit at all' };
}

function summarise(leftOut: readonly LeftOut[]): string {
  if (leftOut.length === 0) return 'Every word is placed.';
  const unfit = leftOut.filter(({ never }) => never !== null).length;
  return `${plural(leftOut.length, 'word')} left out${unfit > 0 ? `; ${unfit} cannot fit at all` : ''}.`;
}

/** How the creator is doing while it runs, and what it left out. */
export function createRunPanel(): RunPanel {
  const plot = new ScorePlot();
  const words = new ListBox('Left out');
  const summary = element('p');
  const root = groupBox('Creator', 'run', panel('run-body', plot.root, words.root), summary);
  let lastElapsed = 0;
  let result: Report | null = null;
  root.hidden = true;

  function tick(elapsed: number, score: number): void {
    lastElapsed = elapsed;
    plot.extend(elapsed, score);
    const { last } = plot;
    const since = Math.floor(elapsed - (last?.seconds ?? 0));
    setText(summary, last ? `Best ${describePoint(last)}; none better for ${since} s.` : 'Nothing found yet.');
  }

  function begin(seconds: number): void {
    result = null;
    root.hidden = false;
    words.root.hidden = true;
    plot.reset(seconds);
    tick(0, 0);
  }

  function end(report: Report): void {
    const { puzzle, placedWords, score } = (result = report);
    const leftOut = puzzle ? wordsLeftOut(puzzle, placedWords) : [];
    plot.extend(lastElapsed, score);
    words.clearSelection();
    words.setItems(leftOut.map(itemOf));
    words.root.hidden = leftOut.length === 0;
    setText(summary, summarise(leftOut));
  }

  function follow({ cells, puzzle }: Report): void {
    if (result) root.hidden = !sameCells(cells, result.cells) || !isSameData(puzzle, result.puzzle);
  }

  function clear(): void {
    result = null;
    root.hidden = true;
  }

  return { root, begin, tick, end, follow, clear };
}
