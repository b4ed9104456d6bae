// The importer's first half: from a source to words as they were typed. It does not ask how they are spelled.
import { listed } from '../../listed';
import { plural, quote } from '../text';
import { COLUMN_HEADINGS, plainAsides, strayAsides, sure, type Aside } from './asides';
import { columnsOf, filledCells } from './cells';
import { clueColumnFor, guessColumns, type ColumnsGuess, type Table } from './columns';
import { openingAsides } from './headings';
import { pickWords, withWholeClues, wordsIn } from './pick';
import { guessSeparator } from './separators';
import { likeliestSheet, prepare, refusalOfSize, textOf, type Prepared } from './source';
import { split, type Splitting } from './split';
import type { Choices, Question, Row, Skipped, Source, Word } from './types';
import { roleOf } from './vocabulary';

export interface Finding {
  readonly words: readonly Word[];
  /** The table as it was split, titles and all. */
  readonly rows: readonly Row[];
  /** Those that were given, and those that were worked out. `skip` has every row that was passed over. */
  readonly choices: Choices;
  /** The first line that was skipped as a title. */
  readonly title: string | null;
  /** By line. */
  readonly skipped: readonly Skipped[];
  /** A sentence for the columns, and one for the sheets, that were not read. */
  readonly unused: readonly string[];
  /** While there is one, the rest is a guess, which nobody may use. */
  readonly question: Question | null;
  /** Why the words cannot be used, however they are read. */
  readonly refusal: string | null;
}

const BY_CHOICE = sure('skipped by choice');

/** The rows that have been set aside, by line. What the user says of a line overrules the importer. */
class Asides {
  readonly byLine = new Map<number, Aside>();
  readonly #skip: ReadonlySet<number>;
  readonly #keep: ReadonlySet<number>;

  constructor({ skip, keep }: Partial<Choices>) {
    this.#skip = new Set(skip);
    this.#keep = new Set(keep);
  }

  /** Gives the rows that are left. */
  sift(rows: readonly Row[], find: (rows: readonly Row[]) => Map<Row, Aside>): Row[] {
    for (const [{ line }, aside] of find(rows)) {
      if (!this.#keep.has(line)) this.byLine.set(line, this.#skip.has(line) ? { ...aside, isSure: true } : aside);
    }
    for (const { line } of rows) if (this.#skip.has(line) && !this.byLine.has(line)) this.byLine.set(line, BY_CHOICE);
    return rows.filter(({ line }) => !this.byLine.has(line));
  }
}

function tableOf(
  prepared: Prepared,
  splitting: Splitting,
  given: Partial<Choices>,
): Table & { all: Row[]; asides: Asides } {
  const all = split(prepared, splitting);
  const asides = new Asides(given);
  const rows = asides.sift(asides.sift(all, plainAsides), openingAsides);
  const isHeadings = (row: Row): boolean => {
    const aside = asides.byLine.get(row.line);
    return (
      aside?.what === COLUMN_HEADINGS || (aside !== undefined && row.cells.some((cell) => roleOf(cell) === 'clue'))
    );
  };
  const headings = all.findLast(
    (row) => row.line < (rows[0]?.line ?? Infinity) && filledCells(row).length > 1 && isHeadings(row),
  );
  // Printed tables repeat their headings on each page.
  const repeats = rows.filter(({ text }) => text === headings?.text);
  const body = asides.sift(rows, () => new Map(repeats.map((row) => [row, sure(COLUMN_HEADINGS)])));
  return { all, rows: body, headings, asides, separator: splitting.separator, extraColumns: prepared.extraColumns };
}

function columnsFor(table: Table, { wordColumn, clueColumn }: Partial<Choices>): ColumnsGuess {
  if (wordColumn === 'all') return { wordColumn, clueColumn: null };
  if (wordColumn !== undefined) {
    return { wordColumn, clueColumn: clueColumn === undefined ? clueColumnFor(table, wordColumn) : clueColumn };
  }
  if (clueColumn === undefined) return guessColumns(table);
  if (clueColumn !== null) {
    const guess = guessColumns({ ...table, extraColumns: [...table.extraColumns, clueColumn] });
    return {
      wordColumn:
        guess.wordColumn === 'all' ? (columnsOf(table.rows).find((at) => at !== clueColumn) ?? 0) : guess.wordColumn,
      clueColumn,
    };
  }
  return { ...guessColumns(table), clueColumn };
}

function questionOn(
  rows: readonly Row[],
  asides: ReadonlyMap<number, Aside>,
  given: Partial<Choices>,
): Question | null {
  const doubtful = rows.filter(({ line }) => asides.get(line)?.isSure === false);
  const [first] = doubtful;
  if (!first) return null;
  const what = asides.get(first.line)?.what;
  const lines = doubtful.map(({ line }) => line).filter((line) => asides.get(line)?.what === what);
  const [them, others] =
    lines.length > 1 ? ['them', ` The same goes for ${plural(lines.length - 1, 'more line')}.`] : ['it', ''];
  return {
    text: `Is line ${first.line}, ${quote(filledCells(first).join(' | '))}, ${what}?${others}`,
    answers: [
      { label: `Yes, skip ${them}`, choices: { skip: [...(given.skip ?? []), ...lines] } },
      { label: `No, read ${them}`, choices: { keep: [...(given.keep ?? []), ...lines] } },
    ],
  };
}

function unusedParts(source: Source, choices: Choices, columns: readonly number[]): string[] {
  const sheets = typeof source === 'string' ? [] : source.sheets;
  const others = sheets.filter(({ rows }, at) => at !== choices.sheet && rows.some((row) => row.some(Boolean)));
  const sentence = (noun: string, names: readonly string[]): string[] =>
    names.length === 0
      ? []
      : [
          `${noun}${names.length > 1 ? 's' : ''} ${listed(names.slice(0, 20))} ${names.length > 1 ? 'were' : 'was'} not read.`,
        ];
  return [
    ...sentence(
      'Column',
      columns.map((column) => String(column + 1)),
    ),
    ...sentence(
      'Sheet',
      others.map(({ name }) => quote(name)),
    ),
  ];
}

export function findWords(source: Source, given: Partial<Choices> = {}): Finding {
  // 1. One text, without what it says about itself.
  const { sheet = likeliestSheet(source), dropMarks = true, keep = [] } = given;
  const text = textOf(source, sheet);
  const refusal = refusalOfSize(text);
  const prepared = prepare(refusal === null ? text : '');

  // 2. Its cells, and the titles and headings above them.
  const bodyOf = (rows: readonly Row[]): Row[] => new Asides(given).sift(rows, plainAsides);
  const dividing = given.separator ? { separator: given.separator } : guessSeparator(prepared, dropMarks, bodyOf);
  const { separator } = dividing;
  let table = tableOf(prepared, { separator, dropMarks }, given);

  // 3. The columns. Where the word comes last, the line is divided again from that end.
  const columns = columnsFor(table, prepared.isContestList ? { wordColumn: 'all', ...given } : given);
  const { wordColumn, clueColumn } = columns;
  const wordIsLast = wordColumn !== 'all' && clueColumn !== null && wordColumn > clueColumn;
  if (wordIsLast) table = tableOf(prepared, { separator, dropMarks, wordIsLast }, given);

  // 4. The words, but for rows that do not look like the rest.
  const { all, asides } = table;
  const mended = withWholeClues(table, columns);
  const hasClue = ({ cells }: Row): boolean =>
    clueColumn !== null && wordColumn !== 'all' && Boolean(cells[clueColumn] && cells[wordColumn]);
  const body = asides.sift(mended, (rows) => strayAsides(rows, (row) => wordsIn(row, columns), hasClue));
  const { words, wordless } = pickWords(body, columns);

  // 5. The account of all that.
  const passed = all.flatMap(({ line, text: whole }): Skipped[] => {
    const aside = asides.byLine.get(line);
    const reason = `${quote(whole.replace(/\t+/g, ' | '))} ${aside?.isSure ? 'is' : 'may be'} ${aside?.what}.`;
    return aside ? [{ line, text: whole, reason, kind: 'aside' }] : [];
  });
  const choices = { sheet, separator, dropMarks, wordColumn, clueColumn, keep, skip: passed.map(({ line }) => line) };
  const unread = wordColumn === 'all' ? [] : columnsOf(body).filter((at) => at !== wordColumn && at !== clueColumn);
  const mendedAt = new Map(mended.map((row) => [row.line, row]));
  const titleRow = all.find(({ line }) => asides.byLine.get(line)?.what === 'a title');
  return {
    words,
    title: titleRow?.text.replace(/^[#"\s]+|["\s,;:]{1,99}$/g, '') ?? null,
    rows: all.map((row) => mendedAt.get(row.line) ?? row),
    choices,
    skipped: [...prepared.skipped, ...passed, ...wordless].toSorted((a, b) => a.line - b.line),
    unused: unusedParts(source, choices, unread),
    question: dividing.question ?? columns.question ?? questionOn(all, asides.byLine, given),
    refusal,
  };
}

/** Whether all of the source was read, with no doubt, so that there is nothing to tell the user. */
export function isPlain({ question, refusal, skipped, unused }: Finding): boolean {
  return question === null && refusal === null && skipped.length === 0 && unused.length === 0;
}
