import type { Command } from 'commander';
import { wordsLeftOut, type LeftOut } from '../../src-shared/crozzle/advice/left-out';
import type { Report } from '../../src-shared/crozzle/check';
import { apply, checkDocument } from '../../src-shared/crozzle/document';
import { reportToJson } from '../../src-shared/crozzle/json';
import { excerpt, plural } from '../../src-shared/crozzle/text';
import { describeVerdict } from '../../src-shared/crozzle/verdict';
import { assertSafeDestination } from '../files/destination';
import { explainFailure, explainNoCrozzle, type StopReason } from '../workers/creation';
import { EXIT, EXIT_HELP, FILES_HELP } from './command';
import { saveCreated } from './create-saving';
import { search } from './create-search';
import { CREATE_OPTIONS, createSettings, type CreateFlags, type CreateSettings } from './create-settings';
import { readStart } from './create-start';
import { assertTerms, open } from './opening';
import { printJson, printLines, showProgress, warn } from './output';
import { problemLines } from './report-text';
import { addOperand } from './values';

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
    .argument('<FILE...>', 'the files that give the words, the size and the rules, in any order', addOperand)
    .addHelpText('after', FILES_HELP + EXIT_HELP)
    .action(async (paths: string[], flags: CreateFlags) => {
      process.exitCode = await run(createSettings(paths, flags));
    });
  for (const option of CREATE_OPTIONS) command.addOption(option);
}

async function run(settings: CreateSettings): Promise<number> {
  const { paths, rules, from, out } = settings;
  const opened = await open(paths, { rules, expected: 'wordlist' });
  assertTerms(opened);
  const start = await readStart(opened, settings);
  if (out !== undefined) await assertSafeDestination(out, [...opened.inputs, ...(from === undefined ? [] : [from])]);

  const { report, obstacle } = start;
  const { puzzle } = report;
  const problems = problemLines(report, start.files);
  if (puzzle === null || obstacle !== null) {
    const message = obstacle ?? '';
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

  const creation = await search(puzzle, start, settings);
  const { found, stopped, steps, failures } = creation;
  failures.forEach(warn);
  if (found === null) {
    const message = explainNoCrozzle(creation);
    return conclude({ report, grid: [], stopped, steps, placed: 0, unplaceable, message }, settings);
  }

  const created = apply({ ...opened.document, locks: start.locks }, { kind: 'created', cells: found.cells });
  if (out !== undefined) {
    // The rules of --rules are in no file that the saved one goes with.
    await saveCreated(out, rules === undefined ? created : { ...created, rules: puzzle.rules });
  }
  const checked = checkDocument(created, false);
  const grid = checked.cells;
  const placed = checked.placedWords.length;
  const failure = stopped === 'failed' ? [explainFailure(creation)] : [];
  const message = [describeResult(checked, report), ...failure].join(' ');
  const used = new Set(checked.placedWords.map(({ text }) => text)).size;
  if (!settings.json) [`Placed ${used} of ${plural(puzzle.words.length, 'word')}.`, ...failure].forEach(warn);
  return conclude({ report: checked, grid, stopped, steps, placed, unplaceable, message }, settings);
}

function describeResult(result: Report, given: Report): string {
  const verdict = describeVerdict(result);
  return given.hasGrid ? `${verdict} It started from ${given.score}.` : verdict;
}

function describeUnplaceable(words: readonly LeftOut[]): string {
  const named = words.map(({ text, never }) => `${excerpt(text)} (${never})`).join(', ');
  return `${plural(words.length, 'word')} cannot be placed: ${named}.`;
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
