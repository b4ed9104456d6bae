// Works out which column holds the words, and which the clues.
import { quote } from '../text';
import { cellsIn, columnsOf, filledCells, isProse, isText, meanOf, wordCount } from './cells';
import type { Choices, Question, Row, Separator } from './types';
import { roleOf, type Role } from './vocabulary';

export interface ColumnsGuess extends Pick<Choices, 'wordColumn' | 'clueColumn'> {
  readonly question?: Question;
}

export interface Table {
  /** Without titles and headings. */
  readonly rows: readonly Row[];
  readonly headings: Row | undefined;
  readonly separator: Separator;
  /** Those that the file says are neither words nor clues. */
  readonly extraColumns: readonly number[];
}

interface Column {
  readonly index: number;
  readonly role: Role | null;
  readonly cells: readonly string[];
  /** The mean number of words in a cell. */
  readonly length: number;
}

const EVERY_CELL: ColumnsGuess = { wordColumn: 'all', clueColumn: null };
/** Phrases that serve as words, such as "polar bear", average fewer words than this. */
const CLUE_LENGTH = 2.3;
/** These are typed between a word and its clue, and never between two words. */
const BEFORE_A_CLUE: readonly Separator[] = [
  'dash',
  'hyphen',
  'brackets',
  'dots',
  'question',
  'first-space',
  'next-line',
];
const PART_OF_SPEECH = /^\(?(?:n|v|adj|adv|prep|noun|verb|adjective|adverb)\.?\)?$/i;
/** In a list for learners of a language, these start the words and not their clues. */
const ARTICLE = /^(?:to|el|la|los|las|le|les|un|une|der|die|das|il|lo|de|het) \S+$/i;
/** More than anyone keeps beside a list of words. */
const TELLING_COLUMNS = 50;

function pair(word: Column, clue?: Column): ColumnsGuess {
  return { wordColumn: word.index, clueColumn: clue?.index ?? null };
}

function ask({ rows }: Table, ...guesses: [ColumnsGuess, ...ColumnsGuess[]]): ColumnsGuess {
  const example = rows.find((row) => filledCells(row).length > 1);
  const answers = guesses.map((choices) => {
    const { wordColumn, clueColumn } = choices;
    if (wordColumn === 'all') return { label: 'Every cell is a word', choices };
    const clues = clueColumn === null ? '' : `, clues in column ${clueColumn + 1}`;
    return { label: `Words in column ${wordColumn + 1}${clues}`, choices };
  });
  const text = `Which are the words in lines such as ${quote(example ? filledCells(example).join(' | ') : '')}?`;
  return { ...guesses[0], question: { text, answers } };
}

/** Tags, categories and parts of speech come back again and again, and so does the W of codes such as W12. */
function isTags({ cells }: Column): boolean {
  const kinds = new Set(cells.map((cell) => cell.replace(/^([a-z]{1,2})[-_]?\d+$/i, '$1'))).size;
  const repeats = kinds === 1 ? cells.length > 1 : 2 * kinds <= cells.length;
  return repeats || cells.every((cell) => PART_OF_SPEECH.test(cell) || /^[/[].*[/\]]$|^https?:/.test(cell));
}

/** Clues with no words in them: sums or pictures. */
function isRebuses({ cells }: Column): boolean {
  return cells.every((cell) => /\d ?[+×x÷*] ?\d|\d [-/] \d|\p{Emoji_Presentation}/u.test(cell));
}

function profile({ rows, headings, extraColumns }: Table): Column[] {
  const indices = columnsOf(rows).filter((index) => !extraColumns.includes(index));
  return indices.slice(0, TELLING_COLUMNS).map((index) => {
    const cells = cellsIn(rows, index);
    return { index, cells, role: roleOf(headings?.cells[index] ?? ''), length: meanOf(cells, wordCount) };
  });
}

/** Those that could hold words or clues. */
function candidatesAmong(columns: readonly Column[]): Column[] {
  const texts = columns.filter(({ cells }) => meanOf(cells, isText) >= 0.5);
  const likely = texts.filter((column) => column.role !== 'extra' && !isTags(column));
  return likely.length > 0 ? likely : texts.slice(0, 1);
}

/** The clues for a column of words that is already settled. */
export function clueColumnFor(table: Table, wordColumn: number): number | null {
  const others = profile(table).filter(({ index }) => index !== wordColumn);
  const named = others.find(({ role }) => role === 'clue');
  if (named || BEFORE_A_CLUE.includes(table.separator))
    return (named ?? candidatesAmong(others)[0] ?? others.find(isRebuses))?.index ?? null;
  // A column of example sentences will do, where there is nothing better.
  const usable = candidatesAmong(others).filter((column) => !isTags(column));
  const clues = usable.find(({ length }) => length >= CLUE_LENGTH) ?? usable.find(({ role }) => role !== 'extra');
  return (clues ?? others.find(isRebuses))?.index ?? null;
}

function ofTwo(table: Table, first: Column, second: Column): ColumnsGuess {
  const [forwards, backwards] = [pair(first, second), pair(second, first)];
  if (table.separator === 'question') return backwards;
  if (first.length >= CLUE_LENGTH && first.length >= 1.8 * second.length) return backwards;
  if (meanOf(first.cells, (cell) => ARTICLE.test(cell)) > 0.5) return forwards;
  if (first.length >= 1.7 && first.length >= second.length + 0.6) return ask(table, forwards, backwards);
  // "Birds: heron, owl, wren".
  const areLists = table.separator === 'dash' && second.cells.every((cell) => /^[^ ,]+(?:, ?[^ ,]+){2,}$/.test(cell));
  if (areLists) return ask(table, pair(second), forwards);
  const isClearlyClues =
    second.length >= CLUE_LENGTH || second.length >= first.length + 0.5 || second.cells.some(isProse);
  if (isClearlyClues || table.headings || BEFORE_A_CLUE.includes(table.separator)) return forwards;
  if (2 * second.cells.length <= first.cells.length) return ask(table, EVERY_CELL, forwards);
  // Two full columns that a program wrote are cards, such as translations. Typed pairs may be two words to a line.
  const isTyped = table.separator === 'gap' || table.rows.every(({ text }) => /^[^\t]*, /.test(text));
  return isTyped || second.cells.length < first.cells.length ? ask(table, forwards, backwards, EVERY_CELL) : forwards;
}

function ofMany(table: Table, first: Column, columns: readonly Column[]): ColumnsGuess {
  const isClues = ({ cells, length }: Column): boolean =>
    (length >= CLUE_LENGTH && 2 * cells.length > first.cells.length) ||
    (cells.length >= 4 && length >= Math.max(1.7, first.length + 0.6));
  const clues = columns.find(isClues);
  const [words, rival] = columns.filter((column) => !isClues(column));
  if (!clues) return table.headings ? ask(table, EVERY_CELL, pair(first, columns[1])) : EVERY_CELL;
  if (!words) return ask(table, pair(first, columns[1]), EVERY_CELL);
  // Two columns of words before the clues, or a second table beside the first.
  const rivalClues = rival && columns.find((column) => column.index > rival.index && isClues(column));
  const isRivalled = rival && rivalClues && 2 * rival.cells.length > words.cells.length;
  return isRivalled ? ask(table, pair(words, clues), pair(rival, rivalClues)) : pair(words, clues);
}

/** The one likely column reads like clues, so the words may be in an unlikely one: "1066, Battle of Hastings". */
function ofCluesAlone(table: Table, clues: Column): ColumnsGuess {
  const isWords = ({ index, cells }: Column): boolean =>
    index !== clues.index && new Set(cells).size === table.rows.length && cells.every((cell) => cell.length > 1);
  const words = profile({ ...table, extraColumns: [] }).find(isWords);
  if (!words) return { wordColumn: clues.index, clueColumn: clueColumnFor(table, clues.index) };
  return BEFORE_A_CLUE.includes(table.separator) ? pair(words, clues) : ask(table, pair(words, clues), pair(clues));
}

export function guessColumns(table: Table): ColumnsGuess {
  const { rows, separator, headings } = table;
  const columns = profile(table);
  const withClues = ({ index }: Column): ColumnsGuess => ({
    wordColumn: index,
    clueColumn: clueColumnFor(table, index),
  });
  const named = columns.filter(({ role }) => role === 'word');
  const clues = columns.find(({ role }) => role === 'clue');
  if (named.length > 1 && !clues && named.length === columns.length) return EVERY_CELL;
  if (named[0]) return withClues(named[0]);
  const isOneRow = rows.length === 1 && !headings && !BEFORE_A_CLUE.includes(separator);
  const endsAList = columns.length === 3 && /^(?:\S+ )?and \S+$/.test(columns[2]?.cells[0] ?? '');
  const isOneCard = columns.length <= 3 && !endsAList && columns.some(({ length }) => length >= 3);
  if (separator === 'spaces' || (isOneRow && columns.length > 1 && !isOneCard)) return EVERY_CELL;

  const candidates = candidatesAmong(columns.filter((column) => column !== clues));
  const [first, second] = candidates;
  if (!first) {
    const words = columns.findLast((column) => column !== clues);
    return words ? withClues(words) : { wordColumn: 0, clueColumn: null };
  }
  if (clues) return pair(first, clues);
  if (!second) return first.length < CLUE_LENGTH ? withClues(first) : ofCluesAlone(table, first);
  // A numbered list that is set in several columns.
  const isNumbered = ({ index }: Column): boolean =>
    meanOf(
      rows,
      ({ marked, cells }) =>
        marked[index] || (marked[index - 1] && !cells[index - 1]) || /^\d+$/.test(cells[index - 1] ?? ''),
    ) > 0.5;
  const areWords = candidates.every((column) => isNumbered(column) && column.length < 1.7);
  if (areWords && !BEFORE_A_CLUE.includes(separator)) return EVERY_CELL;
  // A column that few rows reach is what commas in a clue leave behind.
  const full = candidates.filter(({ cells }) => 2 * cells.length > first.cells.length);
  const hasClues = full.length === 2 && Math.max(first.length, second.length) >= 1.7;
  return candidates.length === 2 || hasClues ? ofTwo(table, first, second) : ofMany(table, first, candidates);
}
