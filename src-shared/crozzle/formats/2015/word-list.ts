import { listMessages as say } from '../../messages';
import type { Findings, Place } from '../../problem';
import { ProblemList } from '../../problem-list';
import { ListBuilder } from '../common/list';
import type { ListEntry, ListPart } from '../parts';
import { readTable } from './csv';
import type { BadQuote, Field } from './csv';
import { findSections, placeOf, readHeader, wholeNumberIn } from './header';
import type { Header } from './header';
import { isPlain, respell, UNREADABLE } from '../common/spelling';

export interface WordListReading extends Header, Findings {
  /** The good words: distinct, spelled in A to Z, in the file's order. */
  readonly words: readonly string[];
  readonly entries: readonly ListEntry[];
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
  return { ...header, ...readWordCells(sections.words, table.badQuote, problems), levelPlace: placeOf(level) };
}

/** The good words among the cells that follow a header. */
export function readWordCells(fields: readonly Field[], badQuote: BadQuote | null, problems: ProblemList): ListPart {
  checkEncoding(fields, problems);
  const list = new ListBuilder(problems);
  for (const field of fields) list.add({ text: field.text }, readWord(field, problems), placeOf(field));
  if (badQuote) reportBadQuote(badQuote, problems);
  return list.finish();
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
