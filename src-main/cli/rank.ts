import { check } from '../../src-shared/crozzle/check';
import { describeNoEntries, rank } from '../../src-shared/crozzle/ranking/standings';
import { readWordList } from '../../src-shared/crozzle/reading/word-list';
import { assertSafeDestination } from '../files/destination';
import { FileError } from '../files/file-error';
import { readInput } from '../files/read-input';
import { isSameFile } from '../files/same-file';
import { writeAtomically } from '../files/write-atomically';
import { checkEntry } from '../ranking/check-entry';
import { rankingToCsv } from '../ranking/csv';
import { isEarlierOutput } from '../ranking/earlier-output';
import { findEntries, narrow, type Entry } from '../ranking/find-entries';
import { parseArguments } from './arguments';
import { EXIT, type Command } from './command';
import { RANK_HELP } from './help';
import { printLines, showProgress, warn } from './output';
import { keep, logOf, printRankingJson, tableLines, type Kept, type RankSettings } from './rank-output';
import { problemLines } from './report-text';

const GRAMMAR = {
  operands: ['WORDLIST', 'ENTRY'],
  takesMore: true,
  flags: {
    json: { type: 'boolean' },
    strict: { type: 'boolean' },
    csv: { type: 'string' },
    log: { type: 'string' },
    match: { type: 'string' },
  },
} as const;

export const rankCommand: Command = { help: RANK_HELP, run };

async function run(args: readonly string[]): Promise<number> {
  const { operands, more, flags } = parseArguments(args, GRAMMAR);
  const settings = { wordListFile: operands.WORDLIST, json: 'json' in flags, csv: flags.csv, log: flags.log };
  const { wordListFile, json, csv, log } = settings;
  const list = readWordList((await readInput(wordListFile, 'wordlist')).text);
  const listReport = check(list, null, 'strict' in flags);

  const found = await findBesideOutputs([operands.ENTRY, ...more], settings);
  const entries = listReport.valid ? narrow(found, flags.match ?? '') : [];
  const results: Kept[] = [];
  for (const entry of entries) {
    showProgress(`Checking ${results.length + 1} of ${entries.length}`);
    results.push(keep(entry, await checkEntry(entry, list, listReport.strict), settings));
  }
  showProgress('');
  const rows = rank(results);

  // The files come first: should one fail, standard output must still be empty.
  if (log !== undefined) await writeAtomically(log, logOf(rows, listReport, wordListFile));
  if (csv !== undefined && listReport.valid) await writeAtomically(csv, rankingToCsv(rows));

  const listProblems = problemLines(listReport, wordListFile);
  if (json) await printRankingJson(listReport, rows);
  else if (!listReport.valid) await printLines([...listProblems, 'The word list is not valid, so nothing was ranked.']);
  else {
    listProblems.forEach(warn);
    await printLines(tableLines(rows));
  }
  if (listReport.valid && rows.length === 0) warn(describeNoEntries(found.length));
  return listReport.valid ? EXIT.success : EXIT.invalid;
}

/** Finds the entries, and refuses an output that would destroy one of them, the word list or the other output. */
async function findBesideOutputs(
  sources: string[],
  { wordListFile, csv, log }: RankSettings,
): Promise<readonly Entry[]> {
  if (csv !== undefined && log !== undefined && (await isSameFile(csv, log))) {
    throw new FileError('write', log, 'it is named for both --csv and --log. Name another file');
  }
  const outputs = [csv, log].filter((output) => output !== undefined);
  // Standard output may be sent to a file among the entries.
  const apart = [wordListFile, '/dev/stdout'];
  for (const output of outputs) if (await isEarlierOutput(output)) apart.push(output);

  const { entries } = await findEntries(sources, apart);
  for (const output of outputs) await assertSafeDestination(output, [wordListFile, ...entries.map(({ path }) => path)]);
  return entries;
}
