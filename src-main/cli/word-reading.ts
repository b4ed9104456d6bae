// Reads someone's own words as the flags say, and puts the importer's questions in terms of those flags.
import { refusalOfCount } from '../../src-shared/crozzle/importing/entries';
import { readWords, type Reading } from '../../src-shared/crozzle/importing/read-words';
import type { Choices, Question, Source } from '../../src-shared/crozzle/importing/types';
import { quote } from '../../src-shared/crozzle/text';
import { listed } from '../../src-shared/listed';
import { FileError } from '../files/file-error';
import { readSource } from '../files/read-words';
import { UsageError } from './command';
import type { WordOptions } from './word-options';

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
  const couldBePairs = choices.separator === 'none' && entries.every(({ text }) => /^\S+ \p{Ll}\S*$/u.test(text));
  const hintOnPairs =
    'Each line is read as one phrase. For two words, give --separator spaces, and for a word and its clue, --separator first-space.';
  return [
    ...skipped.map(({ line, reason }) => `Skipped at line ${line}: ${reason}`),
    ...unused,
    ...(couldBeWords ? [hint] : []),
    ...(couldBePairs ? [hintOnPairs] : []),
  ];
}
