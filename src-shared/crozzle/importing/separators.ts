// Works out what divides the lines.
import { quote } from '../text';
import { filledCells, isText, meanOf, wordCount } from './cells';
import { haveLabelsInTurn, withoutDecoration } from './marks';
import type { Prepared } from './source';
import { split } from './split';
import type { Question, Row, Separator } from './types';
import { isJoiningWord } from './vocabulary';

export interface SeparatorGuess {
  readonly separator: Separator;
  readonly question?: Question;
}

const TELLING_LINES = 200;
const TELLING_CHARACTERS = 50_000;
/** The earlier wins a tie. */
const RIVALS = ['tab', 'semicolon', 'comma', 'bar', 'dash', 'brackets', 'gap'] as const;
/** One line that has these may be a slip, or a remark. */
const NEED_MOST_LINES: readonly Separator[] = ['brackets', 'gap'];
/** As in "otter Swims in rivers" and "OTTER swims in rivers". */
const CASE_CHANGES = /^(?:\p{Ll}[\p{L}'’-]* \p{Lu}|\p{Lu}[\p{Lu}'’-]+ (?:A |\p{Lu}?\p{Ll}))/u;

const MEANINGS = {
  none: 'Each line is one word or phrase',
  spaces: 'Each line has several words',
  'first-space': 'Each line is a word and its clue',
  'next-line': 'Words and clues are on lines by turns',
  'last-space': 'Each line is a word and a score',
} as const;

function ask(line: string, likeliest: keyof typeof MEANINGS, ...others: (keyof typeof MEANINGS)[]): SeparatorGuess {
  const answers = [likeliest, ...others].map((separator) => ({ label: MEANINGS[separator], choices: { separator } }));
  return {
    separator: likeliest,
    question: { text: `What do the spaces mean in lines such as ${quote(line)}?`, answers },
  };
}

/** A separator scores for each line that it divides, and again where no other divides that line earlier. */
function strongestRival(lines: readonly Row[], rowsAt: (separator: Separator) => Row[]): [Separator, number] | null {
  const textCount = (row: Row): number => row.cells.filter(isText).length;
  const lengthOf = (rows: readonly Row[]): number => rows.reduce((sum, { text }) => sum + text.length, 0);
  const undivided = new Map(lines.map((row) => [row.line, row]));
  const rivals = RIVALS.map((separator) => {
    const divided = rowsAt(separator).filter((row) => {
      const whole = undivided.get(row.line);
      return whole && (separator === 'tab' ? textCount(row) > 1 : filledCells(row).length > filledCells(whole).length);
    });
    const firstLengths = new Map(divided.map((row) => [row.line, filledCells(row)[0]?.length ?? 0]));
    // By length, or a title would weigh as much as a line that has all the words.
    const share = Math.max(divided.length / lines.length, lines.length <= 3 ? lengthOf(divided) / lengthOf(lines) : 0);
    return { separator, firstLengths, share };
  }).filter(({ separator, share }) => share > (NEED_MOST_LINES.includes(separator) ? 0.5 : 0));

  const [first] = rivals;
  if (first?.separator === 'tab' && first.share >= 0.5) return ['tab', first.share];
  const isEarliest = ([line, length]: [number, number]): boolean =>
    rivals.every(({ firstLengths }) => (firstLengths.get(line) ?? Infinity) >= length);
  const scoreOf = ({ firstLengths }: (typeof rivals)[number]): number =>
    firstLengths.size + [...firstLengths].filter(isEarliest).length;
  const [best] = rivals.toSorted((a, b) => scoreOf(b) - scoreOf(a));
  return best ? [best.separator, best.share] : null;
}

/** A word and then its clue, or the reverse, all the way down. Names of several words are no clues. */
function alternates(lines: readonly string[]): boolean {
  const [short = [], long = []] = [0, 1]
    .map((parity) => lines.slice(lines.length % 2).filter((_, at) => at % 2 === parity))
    .toSorted((a, b) => meanOf(a, wordCount) - meanOf(b, wordCount));
  const isClue = (line: string, at: number): boolean =>
    (/ \p{Ll}/u.test(line) && wordCount(line) > wordCount(short[at] ?? '')) ||
    (/[.?!]$/.test(line) && !/[.?!]$/.test(short[at] ?? ''));
  return (
    long.length >= 2 && meanOf(short, wordCount) <= 1.6 && meanOf(long, wordCount) >= 2.3 && meanOf(long, isClue) > 0.75
  );
}

/** For lines that have nothing plainer in them. Null where their spaces lie within phrases. */
function guessAtSpaces(lines: readonly string[]): SeparatorGuess | null {
  const most = (pattern: RegExp): boolean => meanOf(lines, (line) => pattern.test(line)) >= 0.7;
  const example = lines.find((line) => wordCount(line) > 2) ?? lines[0] ?? '';
  if (lines.length === 1) return /[,;]/.test(example) ? null : { separator: 'spaces' };
  if (most(/ \d{1,3}[.)] ?\p{L}/u)) return { separator: 'spaces' };
  // Two pairs may be chance.
  if (alternates(lines)) return lines.length >= 6 ? { separator: 'next-line' } : ask(example, 'next-line', 'none');
  if (most(/[^.… ] ?[.…]{4,} ?[\p{L}\d]/u)) return { separator: 'dots' };
  if (most(/[?？] *[\p{L}\d][^?？]*$/u)) return { separator: 'question' };
  if (most(/^[^ ]+–|^[^ -]+-[^ ]+ [^ ]+ /)) return { separator: 'hyphen' };
  if (most(/\p{L} \d+$/u)) return ask(example, 'last-space', 'none');
  const mean = meanOf(lines, wordCount);
  if (mean < 2.6 || meanOf(lines, (line) => wordCount(line) > 2) < 0.5) return null;

  const words = lines.flatMap((line) => line.split(' '));
  const isProse = words.some((word) => isJoiningWord(word) || /[.,;?]$/.test(word));
  if (isProse) return ask(example, 'first-space', 'none', 'spaces');
  const isBlock = new Set(lines.slice(0, -1).map(wordCount)).size === 1 && wordCount(example) >= 4;
  return isBlock || mean >= 6 ? { separator: 'spaces' } : ask(example, 'spaces', 'first-space', 'none');
}

/** `bodyOf` leaves out the titles, which need not be divided as the words are. */
export function guessSeparator(
  prepared: Prepared,
  dropMarks: boolean,
  bodyOf: (rows: readonly Row[]) => readonly Row[],
): SeparatorGuess {
  if (prepared.separator) return { separator: prepared.separator };
  const text = prepared.text.slice(0, TELLING_CHARACTERS).split('\n', TELLING_LINES).join('\n');
  const rowsAt = (separator: Separator): Row[] => split({ ...prepared, text }, { separator, dropMarks });
  const body = bodyOf(rowsAt('tab'));
  const [rival, share = 0] = strongestRival(body, rowsAt) ?? [];
  const hasCells = body.some((row) => filledCells(row).length > 1);
  if (hasCells) return { separator: rival ?? 'tab' };

  const lines = body.flatMap(filledCells).map(withoutDecoration);
  if (haveLabelsInTurn(lines)) return { separator: 'next-line' };
  const spaced = lines.filter((line) => line.includes(' '));
  const changesCase = spaced.every((line) => CASE_CHANGES.test(line)) && meanOf(lines, wordCount) >= 2.6;
  if (changesCase && lines.length > 1 && rival !== 'gap') return { separator: 'first-space' };
  const isChain = lines.length === 1 && (lines[0] ?? '').split(/ [-–—] /).length > 2;
  if (isChain) return { separator: 'spaces' };
  if (rival && (share > 0.5 || (rival === 'dash' && share > 0.2))) return { separator: rival };
  return guessAtSpaces(lines) ?? { separator: rival ?? 'none' };
}
