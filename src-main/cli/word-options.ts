// The flags that say how to read someone's own words. Each of the importer's questions has its answer here.
import { InvalidArgumentError, Option } from 'commander';
import { MAX_LINES, SEPARATOR_NAMES, type Choices } from '../../src-shared/crozzle/importing/types';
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
