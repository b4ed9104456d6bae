// A page for the author of one entry. It needs no other file, and says nothing of other entries.
import type { Report } from '../check';
import { formatOmitted } from '../log';
import type { Problem } from '../problem';
import { escapeHtml } from '../text';
import { describeVerdict } from '../verdict';
import { ownProblems, placedMessage } from './assessment';

interface Feedback {
  readonly name: string;
  readonly report: Report;
  /** What the letters earn as they stand, where that can be told. */
  readonly points: number | null;
}

/** A page is known again by this opening. */
export const FEEDBACK_OPENING = '<!doctype html>\n<html lang="en" data-parlour="feedback">\n';

/** Up to this many columns a grid fits a page at full size. */
const FULL_SIZE_COLUMNS = 28;
/** A file that is no grid at all may reach this far beyond the list's size before it is cut off. */
const MARGIN_CELLS = 20;

const STYLE = `
body { max-width: 52em; margin: 2em auto; padding: 0 1em; font: 16px/1.45 system-ui, sans-serif; }
h1 { font-size: 1.4em; }
h2 { margin: 1.4em 0 0.4em; font-size: 1.1em; }
h1, li { overflow-wrap: anywhere; }
table { border-collapse: collapse; }
th { font-weight: normal; }
small, .grid th { color: #555; }
.score { margin: 0; font-size: 1.3em; font-weight: bold; }
.grid td { width: 1.6em; min-width: 1.6em; height: 1.6em; padding: 0; border: 1px double #777; text-align: center; }
.grid td:empty { border: 1px solid #ddd; background: #f4f4f4; }
.grid th { padding: 0 0.3em; font-size: 0.7em; }
.grid.wide { font-size: 0.65em; }
.grid td.error { background: #fbd9d6; color: #8c1d18; font-weight: bold; text-decoration: underline; }
.points th { padding-right: 2em; text-align: left; }
.points td { text-align: right; }
`;

export function feedbackPage({ name, report, points }: Feedback): string {
  const problems = ownProblems(report);
  const lines = [
    '<head>',
    '<meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width">',
    `<title>Feedback on ${escapeHtml(name)}</title>`,
    `<style>${STYLE}</style>`,
    '</head>',
    '<body>',
    '<main>',
    `<h1>Feedback on ${escapeHtml(name)}</h1>`,
    `<p class="score">Score: ${report.score}</p>`,
    `<p>${escapeHtml(describeOutcome({ ...report, problems }, points))}</p>`,
    ...section('The grid', gridTable(report, problems)),
    ...section('Problems', problemList(report, problems)),
    ...section('Where the points come from', pointsTable(report)),
    '</main>',
    '</body>',
    '</html>',
  ];
  return `${FEEDBACK_OPENING}${lines.join('\n')}\n`;
}

function describeOutcome(report: Report, points: number | null): string {
  const sentences = [describeVerdict(report)];
  if (!report.valid && points) sentences.push(`If it were valid, its letters would earn ${points} points.`);
  if (report.strict) sentences.push('Checking was strict, so a warning counts as an error.');
  return sentences.join(' ');
}

function section(heading: string, lines: readonly string[]): string[] {
  return lines.length === 0 ? [] : [`<h2>${heading}</h2>`, ...lines];
}

function gridTable({ cells, rows, columns }: Report, problems: readonly Problem[]): string[] {
  if (cells.length === 0) return [];
  const errors = problems.filter(({ severity }) => severity === 'error');
  const faulty = new Set(errors.flatMap((error) => error.cells.map(({ row, column }) => `${row},${column}`)));
  const shown = cells.slice(0, (rows ?? 0) + MARGIN_CELLS).map((line) => line.slice(0, (columns ?? 0) + MARGIN_CELLS));
  const width = Math.max(...shown.map((line) => line.length));
  const cell = (text: string, row: number, column: number): string =>
    `<td${faulty.has(`${row},${column}`) ? ' class="error"' : ''}>${text === ' ' ? '' : escapeHtml(text)}</td>`;
  const headings = Array.from({ length: width }, (_, column) => `<th scope="col">${column + 1}</th>`);
  const isCut = cells.some((line, row) => line !== shown[row]);
  return [
    `<table class="grid${width > FULL_SIZE_COLUMNS ? ' wide' : ''}">`,
    `<tr><th scope="col">Row</th>${headings.join('')}</tr>`,
    ...shown.map((line, row) => {
      const data = line.split('').map((text, column) => cell(text, row, column));
      return `<tr><th scope="row">${row + 1}</th>${data.join('')}</tr>`;
    }),
    '</table>',
    ...(faulty.size > 0 ? ['<p><small>Cells with an error are marked in red.</small></p>'] : []),
    ...(isCut ? ['<p><small>The file goes on beyond what is shown.</small></p>'] : []),
  ];
}

function problemList(report: Report, problems: readonly Problem[]): string[] {
  if (problems.length === 0) return [];
  const item = (problem: Problem): string =>
    `<li>${escapeHtml(placedMessage(problem))} <small>(${problem.severity} ${problem.code})</small></li>`;
  return ['<ol>', ...problems.map(item), '</ol>', ...formatOmitted(report).map((line) => `<p>${line}</p>`)];
}

function pointsTable({ breakdown }: Report): string[] {
  const rows = breakdown.map(
    ({ label, points }) => `<tr><th scope="row">${escapeHtml(label)}</th><td>${points}</td></tr>`,
  );
  return rows.length === 0 ? [] : ['<table class="points">', ...rows, '</table>'];
}
