import type { Command } from 'commander';
import { wordsLeftOut, type LeftOut } from '../../src-shared/crozzle/advice/left-out';
import { explainLockFaults } from '../../src-shared/crozzle/advice/lock-faults';
import { check, type Report } from '../../src-shared/crozzle/check';
import { reportToJson } from '../../src-shared/crozzle/json';
import { gridFromCells, readGrid, writeGrid } from '../../src-shared/crozzle/formats/2015/grid';
import { readWordList } from '../../src-shared/crozzle/formats/2015/word-list';
import { excerpt, plural } from '../../src-shared/crozzle/text';
import { describeVerdict } from '../../src-shared/crozzle/verdict';
import { assertSafeDestination } from '../files/destination';
import { readInput } from '../files/read-input';
import { writeAtomically } from '../files/write-atomically';
import { explainFailure, explainNoCrozzle, type StopReason } from '../workers/creation';
import { EXIT, EXIT_HELP, WORD_LIST } from './command';
import { search } from './create-search';
import { CREATE_OPTIONS, createSettings, type CreateFlags, type CreateSettings } from './create-settings';
import { printJson, printLines, showProgress, warn } from './output';
import { problemLines } from './report-text';

interface Outcome {
  readonly report: Report;
  /** Empty where no crozzle was made. */
  readonly grid: readonly string[];
  readonly stopped: StopReason;
  readonly steps: number;
  readonly placed: number;
  readonly unplaceable: readonly string[];
  readonly message: string;
}

export function defineCreate(program: Command): void {
  const command = program
    .command('create')
    .description('Searches for a high-scoring crozzle and prints its grid. Ctrl+C gives the best so far.')
    .addArgument(WORD_LIST)
    .addHelpText('after', EXIT_HELP)
    .action(async (wordListFile: string, flags: CreateFlags) => {
      process.exitCode = await run(createSettings(wordListFile, flags));
    });
  for (const option of CREATE_OPTIONS) command.addOption(option);
}

async function run(settings: CreateSettings): Promise<number> {
  const { wordListFile, from, keep, out } = settings;
  const list = readWordList((await readInput(wordListFile, 'wordlist')).text);
  const start = from === undefined ? null : readGrid((await readInput(from, 'grid')).text);
  if (out !== undefined) await assertSafeDestination(out, from === undefined ? [wordListFile] : [wordListFile, from]);

  const report = check(list, start, false);
  const { puzzle } = report;
  const problems = problemLines(report, wordListFile, from);
  const obstacle = findObstacle(report, keep);
  if (puzzle === null || obstacle !== null) {
    const message = obstacle ?? 'No crozzle can be made until the errors in the word list are put right.';
    if (!settings.json) await printLines(problems);
    return conclude(
      { report, grid: [], stopped: 'impossible', steps: 0, placed: 0, unplaceable: [], message },
      settings,
    );
  }

  const misfits = wordsLeftOut(puzzle, []).filter(({ never }) => never !== null);
  const unplaceable = misfits.map(({ text }) => text);
  if (!settings.json) problems.forEach(warn);
  if (misfits.length > 0) warn(describeUnplaceable(misfits));

  const creation = await search(puzzle, report, settings);
  const { found, stopped, steps, failures } = creation;
  failures.forEach(warn);
  if (found === null) {
    const message = explainNoCrozzle(creation);
    return conclude({ report, grid: [], stopped, steps, placed: 0, unplaceable, message }, settings);
  }

  const text = writeGrid(found.cells, puzzle);
  if (out !== undefined) await save(out, text);
  const checked = check(list, gridFromCells(found.cells, puzzle), false);
  const grid = text.split('\r\n', puzzle.rows);
  const placed = checked.placedWords.length;
  const failure = stopped === 'failed' ? [explainFailure(creation)] : [];
  const message = [describeResult(checked, report), ...failure].join(' ');
  if (!settings.json) [`Placed ${placed} of ${plural(puzzle.words.length, 'word')}.`, ...failure].forEach(warn);
  return conclude({ report: checked, grid, stopped, steps, placed, unplaceable, message }, settings);
}

/** Why the crozzle given with --from is no start for a search. One that only breaks rules will do. */
function findObstacle({ puzzle, hasGrid, judged, placedWords }: Report, keep: boolean): string | null {
  if (puzzle === null || !hasGrid) return null;
  if (!judged) return 'The crozzle cannot be improved until the errors in its file are put right.';
  const faults = keep ? explainLockFaults(puzzle, placedWords) : null;
  return faults && `No crozzle can keep these words in place. ${faults}`;
}

function describeResult(result: Report, given: Report): string {
  const verdict = describeVerdict(result);
  return given.hasGrid ? `${verdict} It started from ${given.score}.` : verdict;
}

function describeUnplaceable(words: readonly LeftOut[]): string {
  const named = words.map(({ text, never }) => `${excerpt(text)} (${never})`).join(', ');
  return `${plural(words.length, 'word')} cannot be placed: ${named}.`;
}

async function save(path: string, text: string): Promise<void> {
  try {
    await writeAtomically(path, text);
  } catch (error) {
    // The search may have taken minutes. Standard output stays empty at status 2, so the grid goes here.
    warn('The grid could not be saved, so here it is:');
    process.stderr.write(`${text}\n`);
    throw error;
  }
}

async function conclude(outcome: Outcome, { json, seed }: CreateSettings): Promise<number> {
  const { report, ...fields } = outcome;
  const created = outcome.grid.length > 0;
  const seconds = Number(process.uptime().toFixed(3));

  if (json) await printJson({ ...reportToJson(report), valid: created && report.valid, ...fields, seconds, seed });
  else await printLines(created ? outcome.grid : [outcome.message]);
  if (created) showProgress(`${outcome.message} (${seconds.toFixed(1)} s, seed ${seed})\n`);
  return created && outcome.stopped !== 'failed' ? EXIT.success : EXIT.invalid;
}
