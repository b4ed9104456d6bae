// Checks a draft with the reader's own parts, and places each problem in the form rather than in a file.
import type { Problem, Severity } from '../problem';
import { ProblemList } from '../problem-list';
import type { Field, Table } from '../formats/2015/csv';
import { readHeader, type Header } from '../formats/2015/header';
import { respell } from '../formats/common/spelling';
import { readWordCells } from '../formats/2015/word-list';
import { MAX_SIZE, MAX_WORDS } from '../formats/parts';
import { plural, quote } from '../text';
import { OPEN_RULES, type ListDraft } from './draft';
import { readEntries } from './entries';

export interface DraftProblem {
  readonly severity: Severity;
  /** The box to go to. */
  readonly box: keyof ListDraft;
  /** In the box of words, from 1. */
  readonly line?: number;
  /** The entry to select there. */
  readonly entry?: string;
  readonly message: string;
}

export interface DraftReport {
  readonly problems: readonly DraftProblem[];
  readonly valid: boolean;
  readonly wordCount: number;
  /** The file's cells, or the problem that keeps the draft from being written whole. */
  readonly file: { readonly cells: readonly string[] } | { readonly obstacle: DraftProblem };
}

/** The box behind each cell of a header. */
const HEADER_BOXES = ['words', 'rows', 'columns', 'level'] as const;

function checkHeader(texts: readonly string[]): Header & { problems: DraftProblem[] } {
  const found = new ProblemList('wordlist');
  const fields = texts.map((text, index) => ({ text: text.trim(), row: 1, column: index + 1 }));
  const header = readHeader(fields, false, found);
  const problems = found.findings().problems.map(({ severity, code, column = 1, message }) => {
    const box = HEADER_BOXES[column - 1] ?? 'words';
    // The reader's wording explains a header, which the form does not show.
    return { severity, box, message: code === 'bad-header' ? `Give the ${box} as a whole number.` : message };
  });
  return { ...header, problems };
}

/** Words that go back to a crozzle are not bound by the header of a 2015 list. */
function checkSize(draft: ListDraft, wordCount: number): Header & { problems: DraftProblem[] } {
  const problems: DraftProblem[] = [];
  if (wordCount < 1 || wordCount > MAX_WORDS) {
    problems.push({ severity: 'error', box: 'words', message: `Give from 1 to ${MAX_WORDS} words.` });
  }
  const sideOf = (box: 'rows' | 'columns'): number | null => {
    const side = /^\s*\d+\s*$/.test(draft[box]) ? Number(draft[box]) : 0;
    if (side >= 1 && side <= MAX_SIZE[box]) return side;
    problems.push({ severity: 'error', box, message: `Give the ${box} as a whole number from 1 to ${MAX_SIZE[box]}.` });
    return null;
  };
  return { rows: sideOf('rows'), columns: sideOf('columns'), level: null, problems };
}

function checkWords({ fields, badQuote }: Table): DraftProblem[] {
  const found = new ProblemList('wordlist');
  readWordCells(fields, badQuote, found);
  const entries = new Map(fields.map(({ row, column, text }) => [`${row},${column}`, text]));
  const inBox = ({ severity, row, column, message }: Problem): DraftProblem => ({
    severity,
    box: 'words',
    line: row,
    entry: entries.get(`${row},${column}`),
    message: message.replace(/, cell \d+\.$/, '.'),
  });
  return found.findings().problems.map(inBox);
}

/** Such words are legal in a list, but whoever writes one wants to hear of them. */
function checkLengths(fields: readonly Field[], { rows, columns }: Header): DraftProblem[] {
  const longest = rows === null || columns === null ? Infinity : Math.max(rows, columns);
  return fields.flatMap(({ text, row }) => {
    const length = respell(text)?.length;
    if (length === undefined || (length > 1 && length <= longest)) return [];
    const reason = length > 1 ? `the grid has room for ${longest}` : 'a word needs two';
    const message = `${quote(text)} cannot be placed: it has ${plural(length, 'letter')}, and ${reason}.`;
    return [{ severity: 'warning', box: 'words', line: row, entry: text, message }];
  });
}

export function checkDraft(draft: ListDraft): DraftReport {
  const table = readEntries(draft.words);
  const { fields, badQuote } = table;
  const header =
    draft.level === OPEN_RULES
      ? checkSize(draft, fields.length)
      : checkHeader([String(fields.length), draft.rows, draft.columns, draft.level ?? '']);
  const ofWords = checkWords(table);
  const byLine = [...ofWords, ...checkLengths(fields, header)].toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0));
  const problems = [...header.problems, ...byLine];

  const obstacle = header.problems.find(({ box }) => box !== 'words') ?? (badQuote && ofWords.at(-1));
  const headerCells = [fields.length, header.rows, header.columns, header.level].map(String);
  return {
    problems,
    valid: problems.every(({ severity }) => severity !== 'error'),
    wordCount: fields.length,
    file: obstacle ? { obstacle } : { cells: [...headerCells, ...fields.map(({ text }) => respell(text) ?? text)] },
  };
}

export function describeProblem({ line, message }: DraftProblem): string {
  return line === undefined ? message : `Line ${line}: ${message}`;
}
