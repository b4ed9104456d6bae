// What an entry's author is told, in the CSV and on the feedback page.
import { checkCells, type Report } from '../check';
import { formatOmitted } from '../log';
import { describePlace, type Problem } from '../problem';

/** The warnings of the word list and the configuration are in every report, but they are the marker's business. */
export function ownProblems({ problems }: Report): Problem[] {
  return problems.filter(({ stage }) => stage === 'grid' || stage === 'crozzle');
}

export function placedMessage(problem: Problem): string {
  const place = describePlace(problem).replace(/^./, (letter) => letter.toUpperCase());
  return place === '' ? problem.message : `${place}: ${problem.message}`;
}

export function describeProblems(report: Report): string[] {
  const describe = (problem: Problem): string => `${placedMessage(problem)} (${problem.severity} ${problem.code})`;
  return [...ownProblems(report).map(describe), ...formatOmitted(report)];
}

/**
 * What the letters earn as they stand. Missing rows, or a warning under strict checking, stop a grid from being judged
 * but leave its letters plain to see. Null where they are not: a bad character, or a letter outside the grid.
 */
export function pointsOf(report: Report): number | null {
  if (report.judged) return report.points;
  if (report.puzzle === null || report.cells.length === 0) return null;
  const asSaved = checkCells(report.puzzle, report.cells);
  return asSaved.judged ? asSaved.points : null;
}
