// The flags that say how to read someone's own words. Each of the importer's questions has its answer here.
import { InvalidArgumentError, Option } from 'commander';
import { refusalOfCount } from '../../src-shared/crozzle/importing/entries';
import { readWords, type Reading } from '../../src-shared/crozzle/importing/read-words';
import { MAX_LINES } from '../../src-shared/crozzle/importing/source';
import { SEPARATOR_NAMES, type Choices, type Question, type Source } from '../../src-shared/crozzle/importing/types';
import { quote } from '../../src-shared/crozzle/text';
import { listed } from '../../src-shared/listed';
import { FileError } from '../files/file-error';
import { readSource } from '../files/read-words';
import { UsageError } from './command';
import { flagValue, wholeNumber } from './values';

/** As commander gives them. Columns count from 0 here, and from 1 on the command line. */
export interface WordOptions extends Partial<Pick<Choices, 'separator' | 'wordColumn' | 'skip' | 'keep'>> {
  readonly sheet?: string;
  readonly clueColumn?: number | 'none';
  readonly keepNumbering?: boolean;
}

function columnOr<Word extends string>(word: Word): (text: string) => number | Word {
  return (text) => {
    if (text === word) return word;
    if (/^[1-9]\d{0,4}$/.test(text)) return Number(text) - 1;
    throw new InvalidArgumentError(`It needs a column's number, from 1, or "${word}".`);
  };
}

function addLines(text: string, earlier: readonly number[] = []): number[] {
  const lines = text.split(',').flatMap((range) => {
    const [first = 0, last = first] = range.split('-').map(wholeNumber(1, MAX_LINES));
    if (last < first) throw new InvalidArgumentError('A range goes from the lower line to the higher.');
    return Array.from({ length: last - first + 1 }, (_, step) => first + step);
  });
  return [...earlier, ...lines];
}

export const WORD_OPTIONS: readonly Option[] = [
  new Option('--separator <NAME>', 'what divides a line of WORDS').choices(SEPARATOR_NAMES),
  new Option('--word-column <N>', 'the column of the words, from 1, or "all"').argParser(columnOr('all')),
  new Option('--clue-column <N>', 'the column of the clues, or "none"').argParser(columnOr('none')),
  new Option('--skip <LINES>', 'pass over these lines, such as 1,4-6').argParser(addLines),
  new Option('--keep <LINES>', 'read these lines, even if they look like headings').argParser(addLines),
  new Option('--keep-numbering', 'take numbers and letters before the words as part of them'),
  new Option('--sheet <NAME>', "a workbook's sheet, by its name or number").argParser(flagValue),
];

function flagsOf({ separator, wordColumn, clueColumn, skip, keep }: Partial<Choices>): string {
  const flags = [
    separator && `--separator ${separator}`,
    wordColumn !== undefined && `--word-column ${wordColumn === 'all' ? 'all' : wordColumn + 1}`,
    typeof clueColumn === 'number' && `--clue-column ${clueColumn + 1}`,
    skip && `--skip ${skip.join(',')}`,
    keep && `--keep ${keep.join(',')}`,
  ];
  return flags.filter(Boolean).join(' ');
}

function withFlags({ text, answers }: Question): string {
  return `${text} ${answers.map(({ label, choices }) => `${label}: give ${flagsOf(choices)}.`).join(' ')}`;
}

function sheetNamed(name: string, source: Source): number {
  if (typeof source === 'string') throw new UsageError('--sheet is for .xlsx workbooks, and this file is text.');
  const names = source.sheets.map((sheet) => sheet.name);
  const index = names.includes(name) ? names.indexOf(name) : Number(name) - 1;
  if (names[index] !== undefined) return index;
  throw new UsageError(`--sheet ${quote(name)} is not in the workbook, which has ${listed(names.map(quote))}.`);
}

function refusalOfFewWords({ entries, skipped }: Reading): string | null {
  const refusal = refusalOfCount(entries.length);
  const cause = skipped.find(({ kind }) => kind === 'fault') ?? skipped[0];
  return refusal && cause ? `${refusal} Line ${cause.line}: ${cause.reason}` : refusal;
}

/** Throws a FileError where the words cannot be used, or where it cannot tell how to read them. */
export async function readEntries(path: string, options: WordOptions): Promise<Reading> {
  const { separator, wordColumn, clueColumn, skip, keep, sheet, keepNumbering } = options;
  if (
    wordColumn !== undefined &&
    (wordColumn === clueColumn || (wordColumn === 'all' && typeof clueColumn === 'number'))
  ) {
    throw new UsageError('--word-column and --clue-column cannot take the same column.');
  }
  const source = await readSource(path);
  const reading = readWords(source, {
    sheet: sheet === undefined ? undefined : sheetNamed(sheet, source),
    separator,
    dropMarks: !keepNumbering,
    wordColumn,
    clueColumn: clueColumn === 'none' ? null : clueColumn,
    skip,
    keep,
  });
  const obstacle = reading.refusal ?? (reading.question ? withFlags(reading.question) : refusalOfFewWords(reading));
  if (obstacle !== null) throw new FileError('use', path, obstacle);
  if (typeof clueColumn === 'number' && reading.entries.every(({ clue }) => clue === null)) {
    throw new FileError('use', path, `--clue-column ${clueColumn + 1} names a column that holds no clues`);
  }
  return reading;
}

/** What was passed over, a line each, for standard error. */
export function notesOn({ entries, choices, skipped, unused }: Reading): string[] {
  // The form shows which column is which, but here a second column of words would pass unseen.
  const couldBeWords = choices.clueColumn !== null && entries.every(({ clue }) => clue?.includes(' ') === false);
  const hint = 'The words are paired with one-word clues. If those are words too, give --word-column all.';
  return [
    ...skipped.map(({ line, reason }) => `Skipped at line ${line}: ${reason}`),
    ...unused,
    ...(couldBeWords ? [hint] : []),
  ];
}
