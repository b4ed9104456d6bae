import type { Command } from 'commander';
import { checkAsEntry } from '../../src-shared/crozzle/document';
import { reportToJson } from '../../src-shared/crozzle/json';
import { formatLogEntry } from '../../src-shared/crozzle/log';
import { describeVerdict } from '../../src-shared/crozzle/verdict';
import { assertSafeDestination } from '../files/destination';
import { FileError } from '../files/file-error';
import { timestamp } from '../files/timestamp';
import { writeAtomically } from '../files/write-atomically';
import { EXIT, EXIT_HELP, FILES_HELP, RULES, STRICT } from './command';
import { assertWhole, open } from './opening';
import { printJson, printLines } from './output';
import { problemLines } from './report-text';
import { addOperand, outputPath } from './values';

interface Flags {
  readonly rules?: string;
  readonly json?: true;
  readonly log?: string;
  readonly strict?: true;
}

export function defineCheck(program: Command): void {
  program
    .command('check')
    .description('Lists every problem in a crozzle and its files, then the verdict and the score.')
    .argument('<FILE...>', 'the crozzle and the files that go with it, in any order', addOperand)
    .addOption(RULES)
    .option('--json', 'print one JSON object instead of text')
    .option('--log <FILE>', 'also write a log of the check, replacing FILE', outputPath)
    .addOption(STRICT)
    .addHelpText('after', FILES_HELP + EXIT_HELP)
    .action(async (paths: string[], flags: Flags) => {
      process.exitCode = await run(paths, flags);
    });
}

async function run(paths: readonly string[], flags: Flags): Promise<number> {
  const opened = await open(paths, { rules: flags.rules });
  const { document, files, inputs } = opened;
  assertWhole(opened);
  if (files.grid === null) {
    throw new FileError('use', files.wordlist ?? '', 'This is a word list. Name the crozzle to check with it.');
  }
  const report = checkAsEntry(document, flags.strict ?? false);

  // The log comes first: should it fail, standard output must still be empty.
  if (flags.log !== undefined) {
    await assertSafeDestination(flags.log, inputs);
    await writeAtomically(flags.log, formatLogEntry({ time: timestamp(), action: 'Check', files, report }));
  }

  if (flags.json) await printJson(reportToJson(report));
  else await printLines([...problemLines(report, files), describeVerdict(report)]);
  return report.valid ? EXIT.success : EXIT.invalid;
}
