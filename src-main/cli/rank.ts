import { type Command } from 'commander';
import type { Report } from '../../src-shared/crozzle/check';
import { checkWithoutGrid, onlyTerms } from '../../src-shared/crozzle/document';
import { foldSkipped, SKIP_REASONS, type Skipped } from '../../src-shared/crozzle/ranking/skipped';
import { describeNoEntries, rank, type Ranked } from '../../src-shared/crozzle/ranking/standings';
import { describeVerdict } from '../../src-shared/crozzle/verdict';
import { assertSafeDestination } from '../files/destination';
import { FileError } from '../files/file-error';
import { STANDARD_STREAM } from '../files/read-input';
import { identify, identifyStream, isSameFile } from '../files/same-file';
import { writeAtomically } from '../files/write-atomically';
import { checkEntry, type Checked } from '../ranking/check-entry';
import { csvOf } from '../ranking/csv';
import { isCsvOrLog } from '../ranking/file-openings';
import { prepareFeedbackFolder, writeFeedback } from '../ranking/feedback-folder';
import { excludeTerms, findEntries, narrow, type Found } from '../ranking/find-entries';
import { formatRankLog, logOf } from '../ranking/log';
import type { Terms } from '../ranking/terms';
import { EXIT, FILES_HELP, RULES, STRICT, UsageError } from './command';
import type { Opened } from './opening';
import { print, printLines, showProgress, warn } from './output';
import { printRankingJson, tableLines } from './rank-output';
import { openTerms } from './rank-terms';
import { problemLines } from './report-text';
import { addOperand, flagValue, outputPath } from './values';

interface Flags {
  readonly rules?: string;
  readonly match?: string;
  readonly json?: true;
  readonly csv?: string;
  readonly log?: string;
  readonly feedback?: string;
  readonly strict?: true;
}

interface Settings extends Flags {
  readonly opened: Opened;
  readonly terms: Terms;
  readonly sources: readonly string[];
  /** The CSV takes the table's place, and `csv` is then undefined. */
  readonly printsCsv: boolean;
}

const EXIT_HELP = `
Exit status:
  0  the marker's files are valid, whatever the entries are
  1  one of the marker's files is invalid
  2  could not run: bad usage, or a file of the marker's cannot be read, or a file cannot be written`;

export function defineRank(program: Command): void {
  program
    .command('rank')
    .description('Checks many crozzles against the same words, size and rules, and lists them best first.')
    .argument(
      '<FILE>',
      "the marker's word list or crozzle, and after it any other file that its format needs",
      addOperand,
    )
    .argument(
      '<ENTRY...>',
      'a crozzle, or a folder that is searched at every depth for .txt, .czl and .crozzle files',
      addOperand,
    )
    .addOption(RULES)
    .option(
      '--match <PATTERN>',
      'keep only the files whose name fits, in any letter case, such as "*final*"; a pattern with a slash must fit the entry\'s path',
      flagValue,
    )
    .option('--json', 'print one JSON object instead of the table')
    .option('--csv <FILE>', 'also save the table, replacing FILE; with -, print it as CSV', flagValue)
    .option('--log <FILE>', "also write every entry's problems, replacing FILE", outputPath)
    .option('--feedback <FOLDER>', 'also write a page for the author of each entry into FOLDER', outputPath)
    .addOption(STRICT)
    .addHelpText('after', FILES_HELP + EXIT_HELP)
    .action(async (first: string[], others: string[], flags: Flags) => {
      const printsCsv = flags.csv === STANDARD_STREAM;
      if (printsCsv && flags.json) throw new UsageError('--json and --csv - cannot share standard output.');
      const { opened, sources } = await openTerms([...first, ...others], flags.rules);
      const { document, files } = opened;
      const terms = {
        document: onlyTerms(document),
        listPath: files.wordlist ?? files.grid,
        isListInCrozzle: files.wordlist === null,
        rulesPath: files.rules,
        strict: flags.strict ?? false,
      };
      process.exitCode = await run({
        ...flags,
        opened,
        terms,
        sources,
        printsCsv,
        csv: printsCsv ? undefined : flags.csv,
      });
    });
}

async function run(settings: Settings): Promise<number> {
  const { opened, terms, match = '' } = settings;
  const listReport = checkWithoutGrid(opened.document, terms.strict);
  const found = await findBesideOutputs(settings);
  await prepareOutputs(settings, found, listReport);
  if (!listReport.valid) return refuseList(listReport, settings);

  const { entries, skipped } = narrow(found, match);
  const results: Checked[] = [];
  for (const entry of entries) {
    showProgress(`Checking ${results.length + 1} of ${entries.length}`);
    results.push(await checkEntry(entry, terms));
  }
  showProgress('');
  const rows = rank(results);

  // The files come first: should one fail, standard output must still be empty.
  await saveOutputs(rows, listReport, settings);
  await printRanking(rows, skipped, listReport, settings);
  for (const { file, reason } of foldSkipped(skipped)) warn(`Skipped ${file}: ${reason}`);
  if (rows.length === 0) warn(describeNoEntries(found.entries.length));
  return EXIT.success;
}

function outputFilesOf({ csv, log }: Settings): string[] {
  return [csv, log].filter((output) => output !== undefined);
}

/** The outputs may lie among the entries, as may the files that the shell sends the standard streams to. */
async function findBesideOutputs(settings: Settings): Promise<Found> {
  const outputs = [identifyStream(1), identifyStream(2)];
  for (const path of outputFilesOf(settings)) if (await isCsvOrLog(path)) outputs.push(await identify(path));
  const exclusions = outputs.map((identity) => ({ identity, reason: SKIP_REASONS.output }));
  return findEntries(settings.sources, [
    ...(await excludeTerms(settings.terms, settings.opened.inputs)),
    ...exclusions,
  ]);
}

/** Refuses an output that would destroy an entry, the word list or the other output. */
async function prepareOutputs(settings: Settings, { entries }: Found, listReport: Report): Promise<void> {
  const { opened, csv, log, feedback } = settings;
  if (csv !== undefined && log !== undefined && (await isSameFile(csv, log))) {
    throw new FileError('write', log, 'it is named for both --csv and --log. Name another file');
  }
  // First, since the other outputs may be meant to go in it.
  if (feedback !== undefined && listReport.valid) await prepareFeedbackFolder(feedback);
  const inputs = [...opened.inputs, ...entries.map(({ path }) => path)];
  for (const output of outputFilesOf(settings)) await assertSafeDestination(output, inputs);
}

async function refuseList(listReport: Report, { opened: { files }, json, log }: Settings): Promise<number> {
  if (log !== undefined) await writeAtomically(log, formatRankLog(files, listReport));
  if (json) await printRankingJson(listReport, [], []);
  else
    await printLines([
      ...problemLines(listReport, files),
      `${describeVerdict(listReport).replace(/:.*/, '')}, so nothing was ranked.`,
    ]);
  return EXIT.invalid;
}

async function saveOutputs(rows: readonly Ranked<Checked>[], listReport: Report, settings: Settings): Promise<void> {
  const { opened, terms, csv, log, feedback } = settings;
  if (log !== undefined) {
    await writeAtomically(log, rows.length > 0 ? logOf(terms, rows) : formatRankLog(opened.files, listReport));
  }
  if (csv !== undefined) await writeAtomically(csv, csvOf(rows));
  if (feedback !== undefined)
    await writeFeedback(feedback, rows, (done) => showProgress(`Writing page ${done} of ${rows.length}`));
  showProgress('');
}

async function printRanking(
  rows: readonly Ranked<Checked>[],
  skipped: readonly Skipped[],
  listReport: Report,
  { opened, json, printsCsv }: Settings,
): Promise<void> {
  if (json) return printRankingJson(listReport, rows, skipped);
  problemLines(listReport, opened.files).forEach(warn);
  if (printsCsv) for (const line of csvOf(rows)) await print(line);
  else await printLines(tableLines(rows, skipped));
}
