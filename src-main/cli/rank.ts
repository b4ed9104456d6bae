import { InvalidArgumentError, type Command } from 'commander';
import { check, type Report } from '../../src-shared/crozzle/check';
import { foldSkipped, SKIP_REASONS, type Skipped } from '../../src-shared/crozzle/ranking/skipped';
import { describeNoEntries, rank, type Ranked } from '../../src-shared/crozzle/ranking/standings';
import { readWordList } from '../../src-shared/crozzle/formats/2015/word-list';
import { assertSafeDestination } from '../files/destination';
import { FileError } from '../files/file-error';
import { readInput, STANDARD_STREAM } from '../files/read-input';
import { identify, identifyStream, isSameFile } from '../files/same-file';
import { writeAtomically } from '../files/write-atomically';
import { checkEntry, type Checked } from '../ranking/check-entry';
import { csvOf } from '../ranking/csv';
import { isCsvOrLog } from '../ranking/earlier-output';
import { prepareFeedbackFolder, writeFeedback } from '../ranking/feedback-folder';
import { excludeWordList, findEntries, narrow, type Found } from '../ranking/find-entries';
import { formatRankLog, logOf } from '../ranking/log';
import { EXIT, STRICT, UsageError, WORD_LIST } from './command';
import { print, printLines, showProgress, warn } from './output';
import { printRankingJson, tableLines } from './rank-output';
import { problemLines } from './report-text';
import { flagValue, operand, outputPath } from './values';

interface Flags {
  readonly match?: string;
  readonly json?: true;
  readonly csv?: string;
  readonly log?: string;
  readonly feedback?: string;
  readonly strict?: true;
}

interface Settings extends Flags {
  readonly wordListFile: string;
  readonly sources: readonly string[];
  /** The CSV takes the table's place, and `csv` is then undefined. */
  readonly printsCsv: boolean;
}

const EXIT_HELP = `
Exit status:
  0  the word list is valid, whatever the entries are
  1  the word list is invalid
  2  could not run: bad usage, or the list cannot be read, or a file cannot be written`;

export function defineRank(program: Command): void {
  program
    .command('rank')
    .description('Checks many crozzles against one word list, and lists them best first.')
    .addArgument(WORD_LIST)
    .argument('<ENTRY...>', 'a crozzle, or a folder that is searched at every depth for .txt files', addSource)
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
    .addHelpText('after', EXIT_HELP)
    .action(async (wordListFile: string, sources: string[], flags: Flags) => {
      const printsCsv = flags.csv === STANDARD_STREAM;
      if (printsCsv && flags.json) throw new UsageError('--json and --csv - cannot share standard output.');
      process.exitCode = await run({
        ...flags,
        wordListFile,
        sources,
        printsCsv,
        csv: printsCsv ? undefined : flags.csv,
      });
    });
}

function addSource(text: string, sources: string[] = []): string[] {
  if (text === STANDARD_STREAM) throw new InvalidArgumentError('Use "crozzle check" for a crozzle on standard input.');
  sources.push(operand(text));
  return sources;
}

async function run(settings: Settings): Promise<number> {
  const { wordListFile, match = '', strict = false } = settings;
  const list = readWordList((await readInput(wordListFile, 'wordlist')).text);
  const listReport = check(list, null, strict);
  const found = await findBesideOutputs(settings);
  await prepareOutputs(settings, found, listReport);
  if (!listReport.valid) return refuseList(listReport, settings);

  const { entries, skipped } = narrow(found, match);
  const results: Checked[] = [];
  for (const entry of entries) {
    showProgress(`Checking ${results.length + 1} of ${entries.length}`);
    results.push(await checkEntry(entry, list, strict));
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
  return findEntries(settings.sources, [await excludeWordList(settings.wordListFile), ...exclusions]);
}

/** Refuses an output that would destroy an entry, the word list or the other output. */
async function prepareOutputs(settings: Settings, { entries }: Found, listReport: Report): Promise<void> {
  const { wordListFile, csv, log, feedback } = settings;
  if (csv !== undefined && log !== undefined && (await isSameFile(csv, log))) {
    throw new FileError('write', log, 'it is named for both --csv and --log. Name another file');
  }
  // First, since the other outputs may be meant to go in it.
  if (feedback !== undefined && listReport.valid) await prepareFeedbackFolder(feedback);
  const inputs = [wordListFile, ...entries.map(({ path }) => path)];
  for (const output of outputFilesOf(settings)) await assertSafeDestination(output, inputs);
}

async function refuseList(listReport: Report, { wordListFile, json, log }: Settings): Promise<number> {
  if (log !== undefined) await writeAtomically(log, formatRankLog(wordListFile, null, listReport));
  if (json) await printRankingJson(listReport, [], []);
  else
    await printLines([...problemLines(listReport, wordListFile), 'The word list is not valid, so nothing was ranked.']);
  return EXIT.invalid;
}

async function saveOutputs(rows: readonly Ranked<Checked>[], listReport: Report, settings: Settings): Promise<void> {
  const { wordListFile, csv, log, feedback } = settings;
  if (log !== undefined) {
    await writeAtomically(
      log,
      rows.length > 0 ? logOf(wordListFile, rows) : formatRankLog(wordListFile, null, listReport),
    );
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
  { wordListFile, json, printsCsv }: Settings,
): Promise<void> {
  if (json) return printRankingJson(listReport, rows, skipped);
  problemLines(listReport, wordListFile).forEach(warn);
  if (printsCsv) for (const line of csvOf(rows)) await print(line);
  else await printLines(tableLines(rows, skipped));
}
