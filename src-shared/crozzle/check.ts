import { alphabetOf, type Alphabet } from './alphabet';
import { fitCells } from './formats/2015/grid';
import { editedGrid } from './formats/2015/grid-part';
import { say } from './formats/common/messages';
import { runsOf } from './formats/common/placements';
import { atLine } from './formats/common/values';
import { MAX_SIZE, MAX_WORDS, type GridPart, type ListPart, type Parts, type RulesPart } from './formats/parts';
import { judge } from './judging/judge';
import type { BreakdownRow } from './judging/points';
import { hasError, NO_FINDINGS } from './problem';
import type { Findings, Problem, ProblemCode } from './problem';
import { mergeFindings, ProblemList } from './problem-list';
import type { Cells, PlacedWord, Puzzle, Size } from './puzzle';
import { isWithin } from './rules/rules';

export interface Report extends Findings {
  /** Whether there is no error in what was given. */
  readonly valid: boolean;
  /** Whether the crozzle's rules were applied, which takes all its files without an error. */
  readonly judged: boolean;
  readonly hasWordList: boolean;
  readonly hasRules: boolean;
  readonly hasGrid: boolean;
  /** The points where all is valid, else 0. */
  readonly score: number;
  /** What a judged grid earns as it stands, valid or not. */
  readonly points: number;
  readonly strict: boolean;
  /** The name of the rules. */
  readonly level: string | null;
  readonly rows: number | null;
  readonly columns: number | null;
  /** Given where the words, the size and the rules have no error. */
  readonly puzzle: Puzzle | null;
  /** The good words, also of an invalid list. */
  readonly listedWords: readonly string[];
  /** The grid to display, valid or not. */
  readonly cells: Cells;
  /** The runs of letters, judged or not. */
  readonly placedWords: readonly PlacedWord[];
  /** Adds up to `points`. */
  readonly breakdown: readonly BreakdownRow[];
}

/** All of a check but the grid. It outlasts the grid's edits, and its puzzle stays the very same. */
export interface Terms extends Findings, Pick<Report, 'strict' | 'level' | 'rows' | 'columns' | 'puzzle'> {
  readonly hasRules: boolean;
  readonly words: readonly string[] | null;
}

const HEADER_CODES: readonly ProblemCode[] = ['title-skipped', 'bad-header', 'count-range', 'size-range', 'bad-level'];

export function checkTerms(list: Parts['list'], sides: Parts['size'], given: Parts['rules'], strict: boolean): Terms {
  const rules = strict && given?.objection ? { ...given.objection, rules: null, name: null } : given;
  const parts = [sides, list, rules, list && checkLength(list, rules)].filter((part) => part !== null);
  const findings = asChecked(headerFirst(mergeFindings(parts)), strict);
  const { rows = null, columns = null } = sides ?? {};
  const size = sizeOf({ rows, columns });
  const isSound = list && size && rules?.rules && !hasError(findings);
  return {
    ...findings,
    strict,
    level: rules?.name ?? null,
    rows,
    columns,
    puzzle: isSound ? { ...size, rules: rules.rules, words: list.words, ...ownPointsOf(list) } : null,
    hasRules: rules !== null,
    words: list?.words ?? null,
  };
}

export function checkGrid(terms: Terms, grid: GridPart | null): Report {
  const { puzzle, strict, level, rows, columns, words, hasRules } = terms;
  const size = sizeOf(terms);
  const own = grid ? grid.check(size, words) : NO_FINDINGS;
  const files = mergeFindings([terms, asChecked(own, strict)]);
  const cells = grid && size ? fitCells(grid.cells, size) : (grid?.cells ?? []);
  const judgement = puzzle && grid && !hasError(files) ? judge(puzzle, cells) : null;
  const findings =
    grid && judgement ? mergeFindings([files, grid.breaches ?? NO_FINDINGS, withLines(judgement, grid)]) : files;
  const valid = !hasError(findings);

  return {
    ...findings,
    valid,
    judged: judgement !== null,
    hasWordList: words !== null,
    hasRules,
    hasGrid: grid !== null,
    score: judgement && valid ? judgement.score : 0,
    points: judgement?.points ?? 0,
    strict,
    level,
    rows,
    columns,
    puzzle,
    listedWords: words ?? [],
    cells,
    placedWords: judgement?.words ?? unjudgedWords(cells, grid?.alphabet ?? null),
    breakdown: judgement?.breakdown ?? [],
  };
}

/** Checks a created grid just as its saved file would be checked. */
export function checkCells(puzzle: Puzzle, cells: Cells): Report {
  const { rows, columns, words, rules } = puzzle;
  const terms = { ...NO_FINDINGS, strict: false, level: rules.name, rows, columns, puzzle, hasRules: true, words };
  return checkGrid(terms, editedGrid(cells, alphabetOf(words)));
}

export function sizeOf({ rows, columns }: Pick<Report, 'rows' | 'columns'>): Size | null {
  return rows === null || columns === null ? null : { rows, columns };
}

function checkLength(list: ListPart, rules: RulesPart | null): Findings {
  const { words, stage } = list;
  const { least = 0, most = Infinity } = rules?.listLength ?? {};
  const bounds = { least, most: Math.min(most, MAX_WORDS) };
  const problems = new ProblemList(stage);
  // Faulty words are left out of `words`, which would make the list seem short.
  if (!hasError(list) && !isWithin(words.length, bounds)) {
    problems.add('count-range', () => ({
      ...atLine(1),
      message: say.listLength(words.length, bounds.least, bounds.most),
    }));
  }
  return problems.findings();
}

function ownPointsOf({ words, entries }: ListPart): Pick<Puzzle, 'ownPoints'> {
  if (entries.every(({ points }) => points === undefined)) return {};
  return { ownPoints: Object.fromEntries(words.map((word, at) => [word, entries[at]?.points ?? 0])) };
}

/** The size, the words and the rules are read apart, but a file's header is reported before what follows it. */
function headerFirst(findings: Findings): Findings {
  const rankOf = ({ code }: Problem): number => (HEADER_CODES.includes(code) ? 0 : 1);
  return { ...findings, problems: findings.problems.toSorted((a, b) => rankOf(a) - rankOf(b)) };
}

function asChecked({ problems, omitted }: Findings, strict: boolean): Findings {
  return { problems: strict ? problems.map((problem) => ({ ...problem, severity: 'error' })) : problems, omitted };
}

function withLines(findings: Findings, grid: GridPart): Findings {
  if (!grid.lineOf) return findings;
  return { ...findings, problems: findings.problems.map((problem) => ({ ...problem, line: grid.lineOf?.(problem) })) };
}

/** Only as far as the largest legal grid reaches, which bounds the work that a huge file causes. */
function unjudgedWords(cells: Cells, alphabet: Alphabet): PlacedWord[] {
  return runsOf(
    cells.slice(0, MAX_SIZE.rows).map((row) => row.slice(0, MAX_SIZE.columns)),
    alphabet,
  );
}
