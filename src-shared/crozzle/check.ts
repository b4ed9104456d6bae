import { judge } from './judging/judge';
import { layOut } from './judging/layout';
import type { BreakdownRow } from './judging/points';
import { LEVEL_NAMES, LEVELS, type LevelName } from './rules/levels';
import { listMessages } from './messages';
import { hasError } from './problem';
import type { Findings } from './problem';
import { mergeFindings, ProblemList } from './problem-list';
import type { Cells, PlacedWord, Puzzle, Size } from './puzzle';
import { fitCells, gridFromCells } from './formats/2015/grid';
import type { GridReading } from './formats/2015/grid';
import { checkGridSize } from './formats/2015/grid-size';
import { MAX_SIDE } from './formats/2015/header';
import type { WordListReading } from './formats/2015/word-list';

export interface Report extends Findings {
  /** Whether there is no error in what was given. */
  readonly valid: boolean;
  /** Whether the crozzle's rules were applied, which takes both files without an error. */
  readonly judged: boolean;
  readonly hasWordList: boolean;
  readonly hasGrid: boolean;
  /** The points where all is valid, else 0. */
  readonly score: number;
  /** What a judged grid earns as it stands, valid or not. */
  readonly points: number;
  readonly strict: boolean;
  readonly level: LevelName | null;
  readonly rows: number | null;
  readonly columns: number | null;
  /** Given where the word list has no error. */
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

export function check(reading: WordListReading | null, grid: GridReading | null, strict: boolean): Report {
  const list = reading && strict ? strictList(reading) : reading;
  return reportOn(list, list && puzzleOf(list), grid, strict);
}

/** Checks a created grid just as its saved file would be checked. */
export function checkCells(puzzle: Puzzle, cells: Cells): Report {
  const level = LEVEL_NAMES.find((name) => name === puzzle.rules.name) ?? null;
  const list = { ...puzzle, level, levelPlace: {}, problems: [], omitted: {} };
  return reportOn(list, puzzle, gridFromCells(cells, puzzle), false);
}

function puzzleOf(list: WordListReading): Puzzle | null {
  const size = sizeOf(list);
  return list.level && size && !hasError(list) ? { ...size, rules: LEVELS[list.level], words: list.words } : null;
}

function reportOn(
  list: WordListReading | null,
  puzzle: Puzzle | null,
  grid: GridReading | null,
  strict: boolean,
): Report {
  const size = list && sizeOf(list);
  const read = mergeFindings([list, grid, grid && size && checkGridSize(grid, size)].filter((part) => part !== null));
  const files = strict ? withWarningsAsErrors(read) : read;
  const cells = grid && size ? fitCells(grid.cells, size) : (grid?.cells ?? []);
  const judgement = puzzle && grid && !hasError(files) ? judge(puzzle, cells) : null;
  const findings = judgement ? mergeFindings([files, judgement]) : files;

  return {
    ...findings,
    valid: !hasError(findings),
    judged: judgement !== null,
    hasWordList: list !== null,
    hasGrid: grid !== null,
    score: judgement?.score ?? 0,
    points: judgement?.points ?? 0,
    strict,
    level: list?.level ?? null,
    rows: list?.rows ?? null,
    columns: list?.columns ?? null,
    puzzle,
    listedWords: list?.words ?? [],
    cells,
    placedWords: judgement?.words ?? unjudgedWords(cells),
    breakdown: judgement?.breakdown ?? [],
  };
}

function sizeOf({ rows, columns }: WordListReading): Size | null {
  return rows === null || columns === null ? null : { rows, columns };
}

function withWarningsAsErrors({ problems, omitted }: Findings): Findings {
  return { problems: problems.map((problem) => ({ ...problem, severity: 'error' })), omitted };
}

function strictList(list: WordListReading): WordListReading {
  if (list.level !== 'MAGAZINE') return { ...list, ...withWarningsAsErrors(list) };
  const objection = new ProblemList('wordlist');
  objection.add('bad-level', () => ({ ...list.levelPlace, message: listMessages.levelNotStrict() }));
  return { ...list, level: null, ...withWarningsAsErrors(mergeFindings([objection.findings(), list])) };
}

/** Only as far as the largest legal grid reaches, which bounds the work that a huge file causes. */
function unjudgedWords(cells: Cells): PlacedWord[] {
  return layOut(cells.slice(0, MAX_SIDE).map((row) => row.slice(0, MAX_SIDE))).runs.map((run) => run.word);
}
