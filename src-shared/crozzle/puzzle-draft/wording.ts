// What the Puzzle Maker says of a reading and of a layout.
import { checkEntries, WORD_COUNT } from '../importing/entries';
import type { Reading } from '../importing/read-words';
import { excerpt, plural } from '../text';
import { answersIn, checkDraft, type DraftPuzzle } from './draft';
import { madeOfAny } from './left-out';
import { rowsOf } from './rows';

/** A row of the table that is not in the puzzle. */
export interface Missing {
  readonly row: number;
  readonly kind: 'fault' | 'left-out';
  /** A sentence that names the word and the reason. */
  readonly message: string;
}

/** The faulty rows, and once there is a layout the words that it leaves out, in the table's order. */
export function missingFrom({ draft, cells }: DraftPuzzle): Missing[] {
  const { entries, problems } = checkDraft(draft);
  const faults = problems.map(({ row, message }): Missing => ({ row, kind: 'fault', message }));
  if (cells === null || entries.length < WORD_COUNT.least) return faults;
  const texts = new Map(entries.map(({ answer, text }) => [answer, text]));
  const leftOut = madeOfAny(answersIn(draft), cells).leftOut.map(({ answer, reason }): Missing => {
    const row = draft.rows.findIndex(({ text }) => text.trim() === texts.get(answer));
    return { row, kind: 'left-out', message: `${excerpt(answer)} is left out: it ${reason}.` };
  });
  return [...faults, ...leftOut].sort((a, b) => a.row - b.row);
}

export function describeLayout({ draft, cells }: DraftPuzzle): string {
  const answers = answersIn(draft);
  if (answers.length < WORD_COUNT.least) return 'A puzzle needs two words or more.';
  if (!cells?.length) return 'No two of these words share a letter, so none can cross.';
  const { pieces, leftOut } = madeOfAny(answers, cells);
  const count = leftOut.length === 0 ? 'All' : `${answers.length - leftOut.length} of`;
  const placed = `${count} ${plural(answers.length, 'word')} placed, in ${cells.length} rows and ${cells[0]?.length} columns.`;
  return pieces === 1
    ? placed
    : `${placed} The grid is in ${pieces} separate pieces, as no way was found to join them.`;
}

function describeColumns({ rows, choices: { wordColumn, clueColumn } }: Reading): string {
  if (wordColumn === 'all') return 'every item is a word';
  if (rows.every(({ cells }) => cells.length < 2)) return 'a word on each line';
  return `words in column ${wordColumn + 1}, ${clueColumn === null ? 'no clues' : `clues in column ${clueColumn + 1}`}`;
}

/** How many of the skipped lines are named. The importer's dialog shows them all. */
const SKIPPED_NAMED = 3;

export function describeReading(reading: Reading, from: string): string {
  const { words, unused } = reading;
  // These have rows in the table, and are named there.
  const inTable = new Set(
    checkEntries(words).problems.flatMap(({ kind, message }) => (kind === 'fault' ? message : [])),
  );
  const skipped = reading.skipped.filter(({ reason }) => !inTable.has(reason));
  const worstFirst = skipped.toSorted((a, b) => Number(a.kind === 'aside') - Number(b.kind === 'aside'));
  const named = worstFirst.slice(0, SKIPPED_NAMED).map(({ line, reason }) => `Line ${line} skipped: ${reason}`);
  const more = skipped.length > named.length ? [`${skipped.length - named.length} more skipped.`] : [];
  const read = `Read ${plural(rowsOf(words).length, 'word')} from ${from}: ${describeColumns(reading)}.`;
  return [read, ...named, ...more, ...unused].join(' ');
}
