import type { Report } from './check';
import { FILE_KINDS } from './formats/parts';
import type { Severity, Stage } from './problem';
import { plural } from './text';

const FILES = { wordlist: 'word list', rules: 'configuration', grid: 'grid' } as const;

/** One sentence that sums up a report. */
export function describeVerdict(report: Report): string {
  if (!report.hasWordList && !report.hasRules && !report.hasGrid) return 'There is nothing to check.';
  if (!report.valid) return describeErrors(report);
  const warnings = countOf(report, 'warning');
  const aside = warnings > 0 ? `, with ${plural(warnings, 'warning')}` : '';
  if (report.judged) return `The crozzle is valid and scores ${report.score}${aside}.`;
  if (!report.hasGrid) return `The ${report.hasWordList ? FILES.wordlist : FILES.rules} is valid${aside}.`;
  return `The grid can be read${aside}, but needs a ${report.hasWordList ? FILES.rules : FILES.wordlist} to be checked.`;
}

function describeErrors(report: Report): string {
  const errors = plural(countOf(report, 'error'), 'error');
  if (report.judged) return `The crozzle is not valid: it has ${errors}.`;
  const faulty = (stage: Stage): boolean =>
    report.problems.some((problem) => problem.stage === stage && problem.severity === 'error');
  const outcome = report.hasWordList && report.hasGrid ? ', so the crozzle was not checked' : '';
  const names = FILE_KINDS.filter(faulty).map((kind) => FILES[kind]);
  const last = names.pop();
  if (names.length === 0) return `The ${last} is not valid: it has ${errors}${outcome}.`;
  return `The ${names.join(', the ')} and the ${last} are not valid: they have ${errors}${outcome}.`;
}

/** Omitted problems count too. */
function countOf({ problems, omitted }: Report, severity: Severity): number {
  const listed = problems.filter((problem) => problem.severity === severity);
  const codes = [...new Set(listed.map((problem) => problem.code))];
  return codes.reduce((sum, code) => sum + (omitted[code] ?? 0), listed.length);
}
