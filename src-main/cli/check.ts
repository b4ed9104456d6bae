import { check } from '../../src-shared/crozzle/check';
import { reportToJson } from '../../src-shared/crozzle/json';
import { formatLogEntry } from '../../src-shared/crozzle/log';
import { readGrid } from '../../src-shared/crozzle/reading/grid';
import { readWordList } from '../../src-shared/crozzle/reading/word-list';
import { describeVerdict } from '../../src-shared/crozzle/verdict';
import { assertSafeDestination } from '../files/destination';
import { readInput, WrongKindError, type InputFile } from '../files/read-input';
import { timestamp } from '../files/timestamp';
import { writeAtomically } from '../files/write-atomically';
import { parseArguments } from './arguments';
import { EXIT, UsageError, type Command } from './command';
import { CHECK_HELP } from './help';
import { printJson, printLines } from './output';
import { problemLines } from './report-text';

const GRAMMAR = {
  operands: ['WORDLIST', 'CROZZLE'],
  flags: { json: { type: 'boolean' }, strict: { type: 'boolean' }, log: { type: 'string' } },
} as const;

export const checkCommand: Command = { help: CHECK_HELP, run };

async function run(args: readonly string[]): Promise<number> {
  const { operands, flags } = parseArguments(args, GRAMMAR);
  const { WORDLIST: wordListFile, CROZZLE: gridFile } = operands;
  const [wordList, grid] = await readPair(wordListFile, gridFile);
  const report = check(readWordList(wordList.text), readGrid(grid.text), 'strict' in flags);

  // The log comes first: should it fail, standard output must still be empty.
  if (flags.log !== undefined) {
    await assertSafeDestination(flags.log, [wordListFile, gridFile]);
    const entry = formatLogEntry({ time: timestamp(), action: 'Check', wordListFile, gridFile, report });
    await writeAtomically(flags.log, entry);
  }

  if ('json' in flags) await printJson(reportToJson(report));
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
