import type { Report } from '../../src-shared/crozzle/check';
import { cellsOfWord } from '../../src-shared/crozzle/judging/layout';
import { formatOmitted, locate } from '../../src-shared/crozzle/log';
import type { Problem } from '../../src-shared/crozzle/problem';
import type { PlacedWord } from '../../src-shared/crozzle/puzzle';
import { excerpt } from '../../src-shared/crozzle/text';
import { describeVerdict } from '../../src-shared/crozzle/verdict';
import type { CrozzleView } from '../../src-shared/crozzle/view';
import { setText } from '../controls/element';
import type { ListItem } from '../controls/list-box';
import type { CrozzleControls } from './form.designer';
import { NO_MARKS } from './grid/scene';

/** Twice what a list may hold, so that one a little too long is still shown whole. */
const WORDS_SHOWN = 2000;

function showWordList({ list }: CrozzleControls, report: Report): void {
  const { level, rows, columns, listedWords, placedWords } = report;
  const placed = new Set(placedWords.map(({ text }) => text));
  const items = listedWords
    .slice(0, WORDS_SHOWN)
    .map((word): ListItem => ({ text: excerpt(word), ...(placed.has(word) && { kind: 'used', description: 'used' }) }));
  if (listedWords.length > WORDS_SHOWN) items.push({ text: `… and ${listedWords.length - WORDS_SHOWN} more` });
  list.level.input.value = level ?? (report.puzzle ? 'Own rules' : '');
  list.size.input.value = rows === null || columns === null ? '' : `${rows} × ${columns}`;
  list.words.setItems(items);
  list.words.clearSelection();
  const usedCount = listedWords.filter((word) => placed.has(word)).length;
  setText(list.used, report.hasWordList ? `${usedCount} of ${listedWords.length} used` : '');
}

function showGrid({ grid }: CrozzleControls, report: Report, locks: readonly PlacedWord[]): void {
  const { rows, columns, cells, hasGrid, problems, placedWords } = report;
  const size = rows === null || columns === null ? null : { rows, columns };
  const isShown = hasGrid || size !== null;
  grid.welcome.hidden = isShown;
  grid.view.root.hidden = grid.hint.hidden = !isShown;
  grid.zoom.disabled = grid.fit.disabled = !isShown;
  grid.view.show(cells, size, {
    words: placedWords,
    flawed: problems.flatMap((problem) => (problem.severity === 'error' ? problem.cells : [])),
    locked: locks.flatMap(cellsOfWord),
  });
  grid.view.mark(NO_MARKS);
}

function showResult({ result }: CrozzleControls, report: Report): void {
  const { hasWordList, hasGrid, valid, judged, score, points, breakdown } = report;
  const hasFile = hasWordList || hasGrid || report.hasRules;
  document.body.classList.toggle('empty', !hasFile);
  result.score.input.value = hasFile ? String(score) : '';
  result.verdict.className = `verdict ${!hasFile ? 'muted' : valid ? 'valid' : 'invalid'}`;
  setText(result.verdict, describeVerdict(report));
  result.points.hidden = valid || points === 0;
  setText(result.points, `It would score ${points}.`);
  const rows = breakdown.map((row) => [row.label, row.points]);
  result.breakdown.setRows(judged ? [...rows, [valid ? 'Total' : 'Total if it were valid', points]] : []);
}

function problemItem(problem: Problem, { listName, rulesName, gridName }: CrozzleView): ListItem {
  const where = locate(problem, { wordlist: listName, rules: rulesName, grid: gridName ?? listName });
  return {
    text: `${where}: ${problem.message} (${problem.code})`,
    kind: problem.severity,
    description: problem.severity,
  };
}

export function showReport(
  controls: CrozzleControls,
  report: Report,
  locks: readonly PlacedWord[],
  view: CrozzleView,
): void {
  showWordList(controls, report);
  showGrid(controls, report, locks);
  showResult(controls, report);
  controls.problems.setItems([
    ...report.problems.map((problem) => problemItem(problem, view)),
    ...formatOmitted(report).map((text) => ({ text })),
  ]);
  controls.problems.clearSelection();
}
