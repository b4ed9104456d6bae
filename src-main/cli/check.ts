import type { Command } from 'commander';
import { check } from '../../src-shared/crozzle/check';
import { reportToJson } from '../../src-shared/crozzle/json';
import { formatLogEntry } from '../../src-shared/crozzle/log';
import { readGrid } from '../../src-shared/crozzle/formats/2015/grid';
import { readWordList } from '../../src-shared/crozzle/formats/2015/word-list';
import { describeVerdict } from '../../src-shared/crozzle/verdict';
import { assertSafeDestination } from '../files/destination';
import { readInput, WrongKindError, type InputFile } from '../files/read-input';
import { timestamp } from '../files/timestamp';
import { writeAtomically } from '../files/write-atomically';
import { EXIT, EXIT_HELP, STRICT, UsageError, WORD_LIST } from './command';
import { printJson, printLines } from './output';
import { problemLines } from './report-text';
import { operand, outputPath } from './values';

interface Flags {
  readonly json?: true;
  readonly log?: string;
  readonly strict?: true;
}

export function defineCheck(program: Command): void {
  program
    .command('check')
    .description('Lists every problem in a word list and its crozzle, then the verdict and the score.')
    .addArgument(WORD_LIST)
    .argument('<CROZZLE>', 'a text file: a line for each row, a space for each empty cell', operand)
    .option('--json', 'print one JSON object instead of text')
    .option('--log <FILE>', 'also write a log of the check, replacing FILE', outputPath)
    .addOption(STRICT)
    .addHelpText('after', EXIT_HELP)
    .action(async (wordListFile: string, gridFile: string, flags: Flags) => {
      process.exitCode = await run(wordListFile, gridFile, flags);
    });
}

async function run(wordListFile: string, gridFile: string, flags: Flags): Promise<number> {
  const [wordList, grid] = await readPair(wordListFile, gridFile);
  const report = check(readWordList(wordList.text), readGrid(grid.text), flags.strict ?? false);

  // The log comes first: should it fail, standard output must still be empty.
  if (flags.log !== undefined) {
    await assertSafeDestination(flags.log, [wordListFile, gridFile]);
    const entry = formatLogEntry({ time: timestamp(), action: 'Check', wordListFile, gridFile, report });
    await writeAtomically(flags.log, entry);
  }

  if (flags.json) await printJson(reportToJson(report));
  else await printLines([...problemLines(report, wordListFile, gridFile), describeVerdict(report)]);
  return report.valid ? EXIT.success : EXIT.invalid;
}

async function readPair(wordListFile: string, gridFile: string): Promise<[InputFile, InputFile]> {
  try {
    return [await readInput(wordListFile, 'wordlist'), await readInput(gridFile, 'grid')];
  } catch (error) {
    if (!(error instanceof WrongKindError)) throw error;
    throw new UsageError(`${error.message} Are the files swapped? The word list comes first, then the crozzle.`);
  }
}
