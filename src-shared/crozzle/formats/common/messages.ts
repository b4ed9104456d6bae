// The wording of the problems that the files of 2016 to 2018 can have.
import { named } from '../../messages';
import type { PlacedWord, Size } from '../../puzzle';
import { excerpt, plural, quote } from '../../text';

export const say = {
  badLine: (text: string, form: string): string => `${quote(text)} does not have the form ${form}.`,
  loose: (text: string, meant: string): string => `${quote(text)} is read as ${excerpt(meant)}.`,
  looseComment: (isHashed: boolean): string =>
    `A comment should ${isHashed ? 'start with //' : 'have a line to itself'}.`,
  looseSeparators: (): string => 'Cells should have a comma between them, with no quotes, spaces or empty cells.',
  looseLines: (): string => 'The list should be one line. Each line end is read as a comma.',
  badValue: (name: string, text: string, wanted: string): string =>
    `${name} is ${text === '' ? 'missing' : quote(text)}, but must be ${wanted}.`,
  unknownKey: (key: string): string => `${quote(key)} is no key of this file.`,
  missingKey: (key: string): string => `${key} is missing.`,
  repeatedKey: (key: string, line: number): string => `${key} was already given at line ${line}.`,
  badRange: (least: string, most: string): string => `${least} is above ${most}.`,
  unknownSection: (name: string): string => `${quote(name)} is no section of this file.`,
  missingSection: (name: string): string => `The section ${name} is missing.`,
  unendedSection: (name: string): string => `The section ${excerpt(name)} has no line END-${excerpt(name)}.`,
  unopenedSection: (text: string): string => `${quote(text)} ends a section that is not open.`,
  outsideSections: (text: string): string => `${quote(text)} stands in no section.`,
  emptyWord: (): string => 'A word is missing here.',
  notLetters: (text: string): string => `${quote(text)} is no word: a word has only the letters A to Z.`,
  listLength: (count: number, least: number, most: number): string =>
    `The list has ${plural(count, 'word')}, but must have from ${least} to ${most}.`,
  wordCount: (promised: number, found: number, what: string): string =>
    `The header gives ${promised} as the number of ${what}, but the file has ${found}.`,
  badTotal: (name: string, given: number, actual: number): string => `${name} is given as ${given}, but is ${actual}.`,
  badPattern: (pattern: string, cause: string): string => `The pattern ${quote(pattern)} cannot be used: ${cause}.`,
  misfit: (text: string, pattern: string): string => `${quote(text)} does not fit the pattern ${quote(pattern)}.`,
  tooLarge: (name: string, count: number, most: number): string =>
    `The grid has ${count} ${name}, but Parlour takes ${most} at most.`,
  startsOutside: (word: PlacedWord, { rows, columns }: Size): string =>
    `${named(word)} starts at row ${word.row + 1}, column ${word.column + 1}, ` +
    `outside the grid of ${rows} rows and ${columns} columns.`,
  disagree: (word: PlacedWord, letter: string, other: string, line: number): string =>
    `${named(word)} has ${letter} here, where the word of line ${line} has ${other}.`,
};
