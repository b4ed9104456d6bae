import { listMessages as say } from '../../messages';
import type { Findings, Place } from '../../problem';
import { ProblemList } from '../../problem-list';
import { readTable } from './csv';
import type { BadQuote, Field } from './csv';
import { findSections, placeOf, readHeader, wholeNumberIn } from './header';
import type { Header } from './header';
import { isPlain, respell, UNREADABLE } from '../common/spelling';

export interface WordListReading extends Header, Findings {
  /** The good words: distinct, spelled in A to Z, in the file's order. */
  readonly words: readonly string[];
  /** Where the level stands, for strict checking to object to. */
  readonly levelPlace: Place;
}

export function readWordList(text: string): WordListReading {
  const problems = new ProblemList('wordlist');
  const table = readTable(text);
  const sections = findSections(table);
  const { title } = sections;
  const [count, , , level] = sections.header;

  if (title) problems.add('title-skipped', () => ({ ...placeOf(title), message: say.titleSkipped(title.text) }));
  const header = readHeader(sections.header, table.badQuote !== null, problems);
  if (count && !table.badQuote) checkCount(count, sections.words.length, problems);
  checkEncoding(sections.header, problems);
  const words = readWordCells(sections.words, table.badQuote, problems);

  return { ...header, words, levelPlace: placeOf(level), ...problems.findings() };
}

/** The good words among the cells that follow a header. */
export function readWordCells(fields: readonly Field[], badQuote: BadQuote | null, problems: ProblemList): string[] {
  checkEncoding(fields, problems);
  const words = readWords(fields, problems);
  if (badQuote) reportBadQuote(badQuote, problems);
  return words;
}

function checkCount(count: Field, found: number, problems: ProblemList): void {
  const promised = wholeNumberIn(count);
  if (promised === null || promised === found) return;
  problems.add('count-mismatch', () => ({ ...placeOf(count), message: say.countMismatch(count.text, found) }));
}

function checkEncoding(fields: readonly Field[], problems: ProblemList): void {
  const field = fields.find(({ text }) => text.includes(UNREADABLE));
  if (field) problems.addOnce('bad-encoding', () => ({ ...placeOf(field), message: say.badEncoding(field.text) }));
}

function readWords(fields: readonly Field[], problems: ProblemList): string[] {
  const firstFields = new Map<string, Field>();
  for (const field of fields) {
    const word = readWord(field, problems);
    if (word === null) continue;
    const first = firstFields.get(word);
    if (first) {
      problems.add('duplicate-word', () => ({
        ...placeOf(field),
        message: say.duplicateWord(field.text, first.text, first.row, first.column),
      }));
    } else {
      firstFields.set(word, field);
    }
  }
  return [...firstFields.keys()];
}

function readWord(field: Field, problems: ProblemList): string | null {
  const { text } = field;
  if (text.includes(UNREADABLE)) return null;
  const word = respell(text);
  if (word === null) {
    problems.add('bad-word', () => ({ ...placeOf(field), message: say.badWord(text) }));
  } else if (!isPlain(text)) {
    problems.add('word-respelled', () => ({ ...placeOf(field), message: say.respelled(text, word) }));
  }
  return word;
}

function reportBadQuote({ closed, row, column }: BadQuote, problems: ProblemList): void {
  problems.add('bad-quote', () => ({ row, column, message: closed ? say.textAfterQuote() : say.unclosedQuote() }));
}
