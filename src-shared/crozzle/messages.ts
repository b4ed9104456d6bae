// The wording of every problem. A message says what is wrong; its file and place are put before it.
import { LEVEL_NAMES } from './rules/levels';
import type { Range, Rules } from './rules/rules';
import { describeRange } from './rules/wording';
import type { Cell, Direction, PlacedWord, Puzzle, Size } from './puzzle';
import { codePointInHex, excerpt, plural, quote } from './text';

const HEADER_HINT = 'A list starts with count, rows, columns and level, as in 10,4,4,HARD.';
const LEVEL_HINT = `The levels are ${LEVEL_NAMES.join(', ')}.`;

export const listMessages = {
  unclosedQuote: (): string => 'A quote opens here and is never closed, so the rest of the list was not read.',
  textAfterQuote: (): string => 'Text follows the closing quote of this cell, so the rest of the list was not read.',
  badEncoding: (text: string): string =>
    `${quote(text)} has a character that cannot be read, because the file is not Unicode. Save it as CSV UTF-8.`,
  titleSkipped: (text: string): string => `What stands before the header is skipped, starting with ${quote(text)}.`,
  missingNumber: (name: string): string => `The ${name} is missing. ${HEADER_HINT}`,
  notANumber: (name: string, text: string): string => `The ${name}, ${quote(text)}, is no whole number. ${HEADER_HINT}`,
  outOfRange: (name: string, text: string, least: number, most: number): string =>
    `The ${name} is ${excerpt(text)}, but must be from ${least} to ${most}.`,
  missingLevel: (): string => `The level is missing. ${LEVEL_HINT}`,
  unknownLevel: (text: string): string => `${quote(text)} is no level. ${LEVEL_HINT}`,
  levelNotStrict: (): string => 'Strict checking allows EASY, MEDIUM, HARD and EXTREME, but not MAGAZINE.',
  countMismatch: (promised: string, found: number): string =>
    `The header gives a word count of ${excerpt(promised)}, but the list holds ${plural(found, 'word')}.`,
  badWord: (text: string): string => `${quote(text)} cannot be spelled in the letters A to Z.`,
  badAnswer: (text: string, answer: string): string =>
    `The answer ${quote(answer)} of ${quote(text)} must be capitals and digits, one to a cell.`,
  duplicateWord: (text: string, first: string, line?: number, cell?: number): string =>
    `${quote(text)} is the same word as ${quote(first)}${line ? ` at line ${line}` : ''}${cell ? `, cell ${cell}` : ''}.`,
  respelled: (text: string, word: string): string => `${quote(text)} is read as ${excerpt(word)}.`,
};

const CHARACTER_NAMES: Readonly<Record<string, string>> = {
  '\t': 'a tab',
  '\f': 'a page break',
  '\u001A': 'an end-of-file mark (Ctrl+Z)',
  '\u00A0': 'a no-break space',
  '\u00AD': 'a soft hyphen',
  '\u200B': 'a zero-width space',
  '\u3000': 'a full-width space',
  '\uFEFF': 'a byte-order mark',
};

function nameCharacter(character: string): string {
  const name = CHARACTER_NAMES[character];
  if (name !== undefined) return name;
  if (/[!-~]/.test(character)) return quote(character);
  // The number tells a Cyrillic or Greek letter from the Latin one that it looks like.
  const number = `(U+${codePointInHex(character)})`;
  if (/\p{Zs}/u.test(character)) return `a special space ${number}`;
  if (/[\p{C}\p{Z}\p{DI}]/u.test(character)) return `an invisible character ${number}`;
  return /\p{M}/u.test(character) ? `an accent on its own ${number}` : `${quote(character)} ${number}`;
}

export const gridMessages = {
  badCharacter: (character: string, isAnyAlphabet = false): string =>
    `This cell holds ${nameCharacter(character)}, but a cell is one letter${isAnyAlphabet ? ', one digit' : ' from A to Z'} or a space.`,
  badEncoding: (): string => 'This cell cannot be read, because the file is not Unicode. Save it as UTF-8 text.',
  spreadsheet: (): string =>
    'This grid was saved from a spreadsheet, with tabs, commas or semicolons between its cells. ' +
    'Write it as plain text: one character a cell, and a space for an empty one.',
  blankMarker: (character: string): string =>
    `This cell holds ${nameCharacter(character)}. It and any like it are read as empty.`,
  respelled: listMessages.respelled,
  tooFewRows: (found: number, rows: number): string =>
    `The grid has ${plural(found, 'row')}, but the word list says ${rows}. ` +
    `Add ${plural(rows - found, 'row')}; a row may be all spaces.`,
  shortRows: (count: number, columns: number): string =>
    `${count === 1 ? 'This row is' : `This row and ${count - 1} more are`} narrower than the grid's ` +
    `${columns} columns. The missing cells are read as empty.`,
  outsideGrid: (letter: string, { rows, columns }: Size, fitsSwapped: boolean): string =>
    `${letter} lies outside the grid of ${rows} rows and ${columns} columns.` +
    (fitsSwapped ? ' All would fit if rows and columns were swapped in the word list.' : ''),
};

export function named({ text, direction }: PlacedWord): string {
  return `${excerpt(text)} (${direction})`;
}

export function placeOf({ row, column }: Cell): string {
  return `row ${row + 1}, column ${column + 1}`;
}

/** As in "HARD allows" and "the rules allow". */
function rulesThat(verb: 'allow' | 'need', { name }: Rules): string {
  return name === null ? `the rules ${verb}` : `${excerpt(name)} ${verb}s`;
}

/** The end of the range that the count is beyond. */
function limitPassed(count: number, { least, most }: Range, rules: Rules): string {
  if (count < least) return `${rulesThat('need', rules)} ${least} at least`;
  return `${rulesThat('allow', rules)} ${most === 0 ? 'none' : `${most} at most`}`;
}

export const crozzleMessages = {
  emptyGrid: (): string => 'The grid has no letters.',
  strayLetter: (letter: string): string => `The letter ${letter} is part of no word.`,
  unknownWord: (word: PlacedWord): string => `${named(word)} is not on the word list.`,
  backwardsWord: (word: PlacedWord, listed: string): string =>
    `${named(word)} is not on the word list: it is ${excerpt(listed)} backwards.`,
  repeatedWord: (word: PlacedWord, first: PlacedWord, rules: Rules): string =>
    rules.repeats.most <= 1
      ? `${named(word)} already appears at ${placeOf(first)}.`
      : `${named(word)} stands too often: ${rulesThat('allow', rules)} a word ${rules.repeats.most} times at most. ` +
        `It first appears at ${placeOf(first)}.`,
  tooFewRepeats: (word: PlacedWord, times: number, rules: Rules): string =>
    `${excerpt(word.text)} stands ${times} times, but ${rulesThat('allow', rules)} a word only once, ` +
    `or ${describeRange(rules.repeats, 'time')}.`,
  uncrossedWord: (word: PlacedWord): string => `${named(word)} crosses no other word.`,
  wrongCrossings: (word: PlacedWord, crossings: number, rules: Rules): string =>
    `${named(word)} crosses ${plural(crossings, 'word')}, ` +
    `but ${limitPassed(crossings, rules.crossings[word.direction], rules)}.`,
  wordsTouch: (word: PlacedWord, other: PlacedWord, { name }: Rules): string =>
    `${named(word)} touches ${named(other)} at ${placeOf(other)}. ` +
    `${name === null ? 'Under these rules' : `In ${excerpt(name)}`}, ` +
    'words of one direction may not touch, even at a corner.',
  wrongWordCount: (direction: Direction, count: number, rules: Rules): string =>
    `The grid has ${plural(count, 'word')} ${direction}, but ${limitPassed(count, rules.words[direction], rules)}.`,
  tooFewGroups: (groups: number, rules: Rules): string =>
    `The words form ${plural(groups, 'group')}, but ${limitPassed(groups, rules.groups, rules)}.`,
  disconnected: (word: PlacedWord, groups: number, rules: Rules): string =>
    rules.groups.most === 1
      ? `The words form ${groups} groups, but ${rulesThat('allow', rules)} only one. ` +
        `${named(word)} is not joined to the main group.`
      : `The words form ${plural(groups, 'group')}, but ${limitPassed(groups, rules.groups, rules)}. ` +
        `${named(word)} is in a group too many.`,
  wrongSize: (side: keyof Size, { rules, ...size }: Puzzle): string =>
    `The grid has ${plural(size[side], side === 'rows' ? 'row' : 'column')}, ` +
    `but ${limitPassed(size[side], rules[side], rules)}.`,
};
