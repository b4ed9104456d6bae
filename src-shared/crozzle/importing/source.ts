// A source as tidy text, with what it declares about itself taken out. Every line keeps its number.
import { LEVEL_NAMES } from '../rules/levels';
import { quote } from '../text';
import { ANKI_HEADER, ankiSettingsOf, type AnkiSettings } from './anki';
import { meanOf } from './cells';
import { MAX_LINES, type Separator, type Sheet, type Skipped, type Source } from './types';
import { namesAdditions, namesNotes, roleOf, soundsLikeTitle } from './vocabulary';

export interface Prepared extends Omit<AnkiSettings, 'separator'> {
  readonly text: string;
  readonly separator: Separator | undefined;
  readonly isContestList: boolean;
  readonly skipped: readonly Skipped[];
}

/** Each is ample for 1,000 words with their clues. */
const MAX_CHARACTERS = 1_000_000;
const MAX_PIECES = 100_000;

/** A file gives the character or its name. */
const DECLARABLE = [
  { separator: 'tab', character: '\t', name: 'tab' },
  { separator: 'comma', character: ',', name: 'comma' },
  { separator: 'semicolon', character: ';', name: 'semicolon' },
  { separator: 'bar', character: '|', name: 'pipe' },
] as const;
const SEPARATOR_LINE = /^"?sep=(.)"?[,;\t ]*$/i;
const CONTEST_HEADER = new RegExp(String.raw`^"?(?:\d{1,4}[\s",;]{1,9}){3}(?:${LEVEL_NAMES.join('|')})\b"?`, 'im');

function cellCount({ rows }: Sheet): number {
  return rows.reduce((sum, row) => sum + row.filter(Boolean).length, 0);
}

/** The first with data, unless that is only a cover. */
export function likeliestSheet(source: Source): number {
  if (typeof source === 'string') return 0;
  const found = [
    source.sheets.findIndex((sheet) => cellCount(sheet) > 2 && !namesNotes(sheet.name)),
    source.sheets.findIndex((sheet) => cellCount(sheet) > 0),
  ];
  return found.find((index) => index >= 0) ?? 0;
}

/** A sheet becomes what copying it would give, so that both are read alike. */
export function textOf(source: Source, sheet: number): string {
  if (typeof source === 'string') return source;
  const quoted = (cell: string): string => (cell.includes('"') ? `"${cell.replaceAll('"', '""')}"` : cell);
  const lineOf = (row: readonly string[]): string => row.map((cell) => quoted(cell.replace(/\s/g, ' '))).join('\t');
  return (source.sheets[sheet]?.rows ?? []).map((row) => lineOf(row).trimEnd()).join('\n');
}

/** Why the text is not read at all, or null. */
export function refusalOfSize(text: string): string | null {
  const exceeds = (pattern: RegExp, most: number): boolean => text.trimEnd().split(pattern, most + 1).length > most;
  if (text.length > MAX_CHARACTERS) return 'The text has over a million characters, too many for a list of words.';
  if (exceeds(/\r\n|[\n\r\v\f\x85\u2028\u2029]/, MAX_LINES)) {
    return 'The text has over 10,000 lines, too many for a list of words.';
  }
  return exceeds(/[,;|\t] *| +/, MAX_PIECES) ? 'The text has over 100,000 words and cells, too many for a list.' : null;
}

function tidy(text: string): string {
  return (
    text
      .replace(/\r\n|[\r\v\f\x85\u2028\u2029]/g, '\n')
      // The joiners and selectors that emoji are built with stay.
      .replace(/[^\P{Cf}\u200D]/gu, '')
      .replace(/\p{Zs}|[^\P{Cc}\t\n]/gu, ' ')
      // Long runs would make normalising, and the search for separators, quadratic.
      .replace(/(\p{M}{8})\p{M}+/gu, '$1')
      .replace(/ {3,}/g, '  ')
      .normalize('NFC')
      .trimEnd()
  );
}

/** Quizlet can put a semicolon between cards, in place of a line end. */
function cardsAsLines(text: string): string {
  const cards = text.split(';').filter((card) => card.trim() !== '');
  const areCards = !text.includes('\n') && cards.length > 2 && meanOf(cards, (card) => /[\t,]| - /.test(card)) > 0.9;
  return areCards ? cards.join('\n') : text;
}

/** The "Spelling words:" of a line that goes on to list them. */
function leadInOf(line: string, isOnlyLine: boolean, cluesAreRare: boolean): string | undefined {
  const [, lead, rest = ''] = /^([^:,;\t"]{1,60}):(.+)/.exec(line) ?? [];
  if (lead === undefined) return undefined;
  if (cluesAreRare && namesAdditions(lead)) return `${lead}:`;
  const items = rest.split(/[,;]/);
  const isList = items.length > 2 && meanOf(items, (item) => item.trim().split(' ').length) < 2;
  const isNamed = soundsLikeTitle(lead) || roleOf(lead) === 'word';
  return (isList && isNamed) || (isOnlyLine && (isList || isNamed)) ? `${lead}:` : undefined;
}

export function prepare(source: string): Prepared {
  const skipped: Skipped[] = [];
  const setAside = (line: number, text: string, what: string): void =>
    void skipped.push({ line, text, reason: `${quote(text)} is ${what}.`, kind: 'aside' });

  const whole = cardsAsLines(tidy(source));
  const contest = CONTEST_HEADER.exec(whole.slice(0, 500));
  if (contest) setAside(whole.slice(0, contest.index).split('\n').length, contest[0], "a contest list's header");
  const lines = (contest ? whole.replace(contest[0], contest[0].replace(/./g, '')) : whole).split('\n');

  const declared = SEPARATOR_LINE.exec(lines[0] ?? '')?.[1];
  const { separator = declared ?? '', ...anki } = ankiSettingsOf(lines.filter((line) => ANKI_HEADER.test(line)));
  const cluesAreRare = meanOf(lines.filter(Boolean), (line) => /[:=\t]| [-–—] /.test(line)) < 0.4;
  const kept = lines.map((line, at) => {
    const isSetting = ANKI_HEADER.test(line) || (at === 0 && declared !== undefined);
    const aside = isSetting ? line : leadInOf(line, lines.length === 1, cluesAreRare);
    if (aside !== undefined) setAside(at + 1, aside, isSetting ? 'a setting of the file' : 'a heading');
    return line.slice(aside?.length ?? 0);
  });
  const text = kept.join('\n');
  // A file that was saved again may still declare the separator that it once had.
  const inUse = DECLARABLE.find(
    ({ character, name }) => (separator === character || separator === name) && text.includes(character),
  );
  return { ...anki, text, separator: inUse?.separator, isContestList: contest !== null, skipped };
}
