// Takes the words and their clues out of rows whose columns are known.
import { quote } from '../text';
import { filledCells } from './cells';
import type { ColumnsGuess, Table } from './columns';
import { withoutDecoration } from './marks';
import { DELIMITERS } from './split';
import type { Row, Skipped, Word } from './types';

/** Emphasis from a chat or a web page, and a dictionary's "(n.)". */
const AROUND_A_WORD = /\*\*|`|<\/?(?:b|i|u|em|strong)>| ?\((?:n|v|adj|adv|prep|noun|verb|adjective|adverb)\.?\)$/gi;

function tidy(word: string): string {
  const bare = word.replace(AROUND_A_WORD, '').replace(/^["“*_](.+)["”*_]$/, '$1');
  return withoutDecoration(bare)
    .replace(/^([^. ]{2,})\.$/, '$1')
    .trim();
}

export function wordsIn(row: Row, { wordColumn, clueColumn }: ColumnsGuess): string[] {
  const cells = wordColumn === 'all' ? filledCells(row) : [row.cells[wordColumn] ?? ''];
  const isList = wordColumn === 'all' || (clueColumn === null && /,.*,/.test(cells[0] ?? ''));
  if (!isList) return cells.filter(Boolean);
  const isNumbered = cells.length > 1 && cells.every((cell, at) => /^\d{1,3}$/.test(cell) === (at % 2 === 0));
  const words = cells
    .filter((_, at) => !isNumbered || at % 2 === 1)
    .flatMap((cell) => cell.split(/[,;/，；、]/))
    .map((word) => word.trim());
  // The end of "cats, dogs and hens". Among phrases it could as well be "salt and pepper".
  const last = words.findLastIndex(Boolean);
  const endsList = last > 1 && !words.slice(0, last).some((word) => word.includes(' '));
  return words.flatMap((word, at) => (endsList && at === last ? word.split(/(?:^| )and /) : word)).filter(Boolean);
}

/** Typed text and Quizlet put no quotes around a clue that has commas, so its row has too many cells. */
export function withWholeClues(
  { rows, separator, headings }: Table,
  { wordColumn, clueColumn }: ColumnsGuess,
): readonly Row[] {
  const delimiter = DELIMITERS[separator];
  if (!delimiter || wordColumn === 'all' || clueColumn === null) return rows;
  const needed = Math.max(wordColumn, clueColumn) + 1;
  const widths = [...(headings ? [headings] : rows)]
    .map(({ cells }) => cells.length)
    .filter((width) => width >= needed);
  const width = Math.min(...widths);
  return rows.map((row) => {
    const parts = row.cells.slice(clueColumn, clueColumn + 1 + Math.max(row.cells.length - width, 0));
    const clue = parts.filter(Boolean).join(`${delimiter} `);
    if (parts.length < 2 || !row.text.includes(clue)) return row;
    return { ...row, cells: row.cells.toSpliced(clueColumn, parts.length, clue) };
  });
}

export function pickWords(
  rows: readonly Row[],
  { wordColumn, clueColumn }: ColumnsGuess,
): { words: Word[]; wordless: Skipped[] } {
  const words: Word[] = [];
  const wordless: Skipped[] = [];
  for (const row of rows) {
    const { line, cells } = row;
    const clue = (clueColumn !== null && cells[clueColumn]) || null;
    // Where the clues come first, a word that has none stands in their column.
    const isLone = wordColumn !== 'all' && cells.length === 1 && clueColumn === 0 && cells[0]?.includes(' ') === false;
    const texts = isLone ? cells : wordsIn(row, { wordColumn, clueColumn });
    for (const text of texts) words.push({ line, text: tidy(text), clue: isLone ? null : clue });
    if (texts.length > 0) continue;
    const text = filledCells(row).join(' ');
    wordless.push({ line, text, reason: `${quote(text)} has no word beside it.`, kind: 'fault' });
  }
  return { words, wordless };
}
