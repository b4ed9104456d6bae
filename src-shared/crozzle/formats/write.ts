// From a document's contents to the crozzle file that was opened, and what that file cannot hold of them.
import { isInAlphabet, onlyLetters } from '../alphabet';
import { extentOf } from '../editing/cells';
import { layOut } from '../judging/layout';
import { hasError, NO_FINDINGS } from '../problem';
import type { Cells } from '../puzzle';
import { plural } from '../text';
import { writeGrid } from './2015/grid';
import { holdsSize2016, holdsWords2016, writeCrozzle2016 } from './2016/crozzle';
import { writeCrozzle2017 } from './2017/crozzle';
import { writeCrozzle2018 } from './2018/crozzle';
import { UNREADABLE } from './common/spelling';
import { writeOwnFile, type WholeContents } from './own/write';
import type { Contents, ListEntry, Texts } from './parts';
import { readSet, type SetReading } from './read';
import { isSameData } from './same-data';

export interface Saving {
  /** Costly for a large grid, so it is made only when it is asked for. */
  text(): string;
  /** As in "the locks". */
  readonly lost: readonly string[];
}

/** Which parts the user has changed. */
export type Edited = Readonly<Record<'cells' | 'list' | 'rules', boolean>>;

const MAX_LINES_NAMED = 10;

export function isWhole(contents: Contents): contents is WholeContents {
  return contents.entries !== null && contents.size !== null && contents.rules !== null;
}

function those(...items: (string | false | null | undefined)[]): string[] {
  return items.filter((item) => typeof item === 'string');
}

function describeLines(lines: readonly number[]): string | null {
  if (lines.length === 0) return null;
  const more = lines.length > MAX_LINES_NAMED ? ` and ${lines.length - MAX_LINES_NAMED} more` : '';
  return `the faulty ${lines.length === 1 ? 'line' : 'lines'} ${lines.slice(0, MAX_LINES_NAMED).join(', ')}${more}`;
}

function describeStrays(cells: Cells): string | null {
  const lone = layOut(onlyLetters(cells, null)).letters.filter(({ across, down }) => !across && !down).length;
  const count = cells.reduce((sum, row) => sum + row.replace(/[A-Z ]/g, '').length, lone);
  return count === 0 ? null : `${plural(count, 'letter')} that ${count === 1 ? 'is' : 'are'} part of no word`;
}

/** For a file that holds only A to Z. A contest's grid loses nothing: what else it holds is a fault, and stays one. */
export function describeOtherLetters({ entries, cells }: Pick<Contents, 'entries' | 'cells'>): string | null {
  const hasAnswers = entries?.some(({ answer }) => answer !== undefined);
  return hasAnswers && !cells.every((row) => isInAlphabet(row, null)) ? 'letters other than A to Z' : null;
}

function column<Key extends keyof ListEntry>(
  entries: readonly ListEntry[] | null | undefined,
  key: Key,
): ListEntry[Key][] {
  return (entries ?? []).map((entry) => entry[key]);
}

function saveOwn(text: string, set: SetReading, contents: Contents, edited: Edited): Saving {
  const file = set.files.grid;
  const isFaulty = [file?.list, file?.size, file?.rules, file?.grid?.check(null, null)].some(
    (part) => part && hasError(part),
  );
  const isChanged = edited.cells || edited.list || edited.rules || !isSameData(contents.locks, file?.locks ?? []);
  if (isWhole(contents) && (isChanged || !isFaulty)) {
    return { text: () => writeOwnFile(contents), lost: those(isFaulty && 'what was faulty in the file') };
  }
  return { text: () => text, lost: those(isChanged && 'any change, until the errors in the file are put right') };
}

/** An entry keeps the words, the size and the rules that its author gave it. */
function saveOwnEntry(text: string, set: SetReading, contents: Contents, edited: Edited): Saving {
  const { list, size, rules } = set.files.grid ?? {};
  const terms = {
    entries: list && !hasError(list) ? list.entries : null,
    size: size?.rows && size.columns ? { rows: size.rows, columns: size.columns } : null,
    rules: rules?.rules ?? null,
  };
  const letters = !set.grid?.alphabet && describeOtherLetters(contents);
  const saving = saveOwn(text, set, { ...contents, ...terms }, { ...edited, list: false, rules: false });
  return {
    ...saving,
    lost: [...saving.lost, ...those(edited.rules && 'your rules', edited.list && 'your words', letters)],
  };
}

function saveGrid2015(text: string | null, set: SetReading, contents: Contents, edited: Edited): () => string {
  const { cells, size } = contents;
  // The standard form, unless the file has a fault or content that rewriting would lose.
  const mustStay = (): boolean => !isWhole(contents) || (set.grid !== null && hasError(set.grid.check(size, null)));
  return () =>
    text !== null && !edited.cells && mustStay()
      ? text
      : writeGrid(cells, size ?? extentOf(cells, { rows: 1, columns: 1 }));
}

export function save(texts: Texts, contents: Contents, edited: Edited): Saving {
  const set = readSet(texts);
  const { format, grid, size: ownSize, list: ownList } = set.files.grid ?? {};
  const text = texts.grid ?? '';
  if (format === 'own') return (texts.terms === undefined ? saveOwn : saveOwnEntry)(text, set, contents, edited);

  const { size, entries } = contents;
  const isNew = (key: keyof ListEntry): boolean =>
    edited.list && !isSameData(column(entries, key), column(set.list?.entries, key));
  const isAdded = (key: keyof ListEntry): boolean => isNew(key) && column(entries, key).some(Boolean);
  const isResized = (from: SetReading['size'] | undefined): boolean =>
    size !== null && (size.rows !== from?.rows || size.columns !== from.columns);
  const is2016 = format === 'crozzle-2016';
  const takesSize = Boolean(ownSize) && size !== null && (!is2016 || holdsSize2016(size));
  const takesWords = is2016 && set.list === ownList && entries !== null && holdsWords2016(entries);
  const lost = those(
    describeOtherLetters(contents),
    contents.locks.length > 0 && 'the locks',
    edited.rules && 'the rules',
    isNew('text') && !takesWords && 'the words',
    isAdded('clue') && 'the clues',
    isAdded('points') && "the words' own points",
    edited.list && isResized(set.size) && !(takesSize && set.size === ownSize) && 'the size',
  );
  const write = {
    'crozzle-2016': writeCrozzle2016,
    'crozzle-2017': writeCrozzle2017,
    'crozzle-2018': writeCrozzle2018,
  };
  if (format !== 'crozzle-2016' && format !== 'crozzle-2017' && format !== 'crozzle-2018') {
    return { text: saveGrid2015(texts.grid, set, contents, edited), lost };
  }

  const changes = {
    ...contents,
    size: takesSize && isResized(ownSize) ? size : null,
    entries: takesWords && edited.list && (isNew('text') || hasError(ownList ?? NO_FINDINGS)) ? entries : null,
  };
  if (!edited.cells && !changes.size && !changes.entries) return { text: () => text, lost };
  return {
    text: () => write[format](text, changes),
    lost: [
      ...lost,
      ...those(
        describeStrays(contents.cells),
        describeLines(grid?.faultyLines ?? []),
        text.includes(UNREADABLE) && 'the characters that are not Unicode',
      ),
    ],
  };
}
