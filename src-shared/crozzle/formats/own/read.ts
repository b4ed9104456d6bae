// Each part is read by itself, so that a fault in one leaves the others to be shown or used.
import en from 'zod/v4/locales/en.js';
import type * as z from 'zod/mini';
import { alphabetOf, isInAlphabet, type Alphabet } from '../../alphabet';
import { holdsWord } from '../../editing/cells';
import { named } from '../../messages';
import type { Findings, Place, Stage } from '../../problem';
import { mergeFindings, ProblemList } from '../../problem-list';
import { BLANK, type PlacedWord } from '../../puzzle';
import { escapeControls } from '../../text';
import { editedGrid } from '../2015/grid-part';
import { composed } from '../2015/grid-symbols';
import { withoutByteOrderMark } from '../common/lines';
import { listOfEntries } from '../common/list';
import { say } from '../common/messages';
import { atLine } from '../common/values';
import { MAX_SIZE, type GridPart, type Reading } from '../parts';
import { firstSyntaxError, lineFinder, type Path } from './json-places';
import { EMPTY_CELL, FIELDS, VERSION } from './schema';

type Field = keyof typeof FIELDS;

const ENGLISH = { error: en().localeError };

/** `words[2].text` */
function spellPath(path: Path): string {
  return path.map((key, at) => (typeof key === 'number' ? `[${key}]` : `${at > 0 ? '.' : ''}${String(key)}`)).join('');
}

class OwnFile {
  readonly lineOf: (path: Path) => number;

  constructor(
    text: string,
    readonly fields: Readonly<Record<string, unknown>>,
  ) {
    this.lineOf = lineFinder(text);
  }

  /** The line is looked up only when a problem reads it, which spares a sound file a second parse. */
  placeOf(...path: Path): Place {
    const lineOf = (): number => this.lineOf(path);
    return {
      get line() {
        return lineOf();
      },
      get row() {
        return lineOf();
      },
    };
  }

  read<Name extends Field>(name: Name, problems: ProblemList): z.output<(typeof FIELDS)[Name]> | null {
    const result = FIELDS[name].safeParse(this.fields[name], ENGLISH);
    if (result.success) return result.data as z.output<(typeof FIELDS)[Name]>;
    for (const { path, message } of result.error.issues) {
      const whole = [name, ...path];
      const cause = escapeControls(message.replace(/^Invalid (?:input|option): /, '').slice(0, 200));
      problems.add('bad-value', () => ({ ...this.placeOf(...whole), message: `In ${spellPath(whole)}: ${cause}.` }));
    }
    return null;
  }

  readSide(side: 'rows' | 'columns', problems: ProblemList): number | null {
    const count = this.read(side, problems);
    if (count === null || count <= MAX_SIZE[side]) return count;
    problems.add('size-range', () => ({ ...this.placeOf(side), message: say.tooLarge(side, count, MAX_SIZE[side]) }));
    return null;
  }
}

function parse(text: string, problems: ProblemList): OwnFile | null {
  let fields: unknown;
  try {
    fields = JSON.parse(text);
  } catch {
    const { line, cause } = firstSyntaxError(text);
    problems.add('bad-json', () => ({ ...atLine(line), message: `This is not valid JSON: ${cause}.` }));
    return null;
  }
  const file = new OwnFile(text, Object(fields) as Record<string, unknown>);
  const { version } = file.fields;
  if (typeof version === 'number' && version > VERSION) {
    const message = `The file has version ${version}, and this Parlour reads version ${VERSION}. Open it in a newer Parlour.`;
    problems.add('newer-version', () => ({ ...file.placeOf('version'), message }));
    return null;
  }
  if (file.read('format', problems) === null || file.read('version', problems) === null) return null;
  for (const key of Object.keys(file.fields).filter((each) => !Object.hasOwn(FIELDS, each))) {
    problems.add('unknown-key', () => ({ ...file.placeOf(key), message: say.unknownKey(key) }));
  }
  return file;
}

/** The schema of the rules passes over keys that it does not know, but a misspelt `most` would lift a limit. */
function refuseUnknownKeys(file: OwnFile, given: unknown, read: unknown, path: Path, problems: ProblemList): void {
  if (typeof read !== 'object' || read === null || Array.isArray(read)) return;
  for (const [key, value] of Object.entries(given as object)) {
    if (Object.hasOwn(read, key)) refuseUnknownKeys(file, value, Reflect.get(read, key), [...path, key], problems);
    else problems.add('unknown-key', () => ({ ...file.placeOf(...path, key), message: say.unknownKey(key) }));
  }
}

function readLocks(file: OwnFile, grid: GridPart, problems: ProblemList): PlacedWord[] {
  const locks = (file.read('locks', problems) ?? []).map((lock) => ({
    ...lock,
    row: lock.row - 1,
    column: lock.column - 1,
  }));
  return locks.filter((lock, at) => {
    const isWord = /^[^ ]{2,1000}$/.test(lock.text) && isInAlphabet(lock.text, grid.alphabet ?? null);
    if (isWord && holdsWord(grid.cells, lock)) return true;
    const message = `${named(lock)} does not stand at row ${lock.row + 1}, column ${lock.column + 1}, so it is not locked.`;
    problems.add('loose-lock', () => ({ ...file.placeOf('locks', at), message }));
    return false;
  });
}

function readGrid(file: OwnFile, alphabet: Alphabet, problems: ProblemList): Pick<Reading, 'grid' | 'locks'> {
  const rows = file.read('grid', problems) ?? [];
  const grid = editedGrid(
    rows.map((row) => composed(row).replaceAll(EMPTY_CELL, BLANK)),
    alphabet,
  );
  const locks = readLocks(file, grid, problems);
  const lineOf: GridPart['lineOf'] = ({ cells: [first] }) => first && file.lineOf(['grid', first.row]);
  const withLines = (findings: Findings): Findings => ({
    ...findings,
    problems: findings.problems.map((problem) => ({ ...problem, line: lineOf(problem) ?? file.lineOf(['grid']) })),
  });
  const check: GridPart['check'] = (size) => mergeFindings([problems.findings(), withLines(grid.check(size, null))]);
  const isTask = problems.isEmpty && grid.cells.every((row) => row.trim() === '');
  return { grid: { cells: grid.cells, alphabet, check, lineOf, isTask }, locks };
}

/** `stage` is `rules` for a file of which only the rules are wanted. */
export function readOwnFile(text: string, stage: Stage): Reading {
  const general = new ProblemList(stage);
  const file = parse(withoutByteOrderMark(text), general);
  if (!file) {
    const findings = general.findings();
    if (stage === 'rules') return { rules: { ...findings, rules: null, name: null } };
    const none = new ProblemList(stage);
    return {
      list: listOfEntries([], () => ({}), none),
      size: { ...none.findings(), rows: null, columns: null },
      rules: { ...none.findings(), rules: null, name: null },
      grid: { cells: [], check: () => findings },
    };
  }
  const [sizeProblems, listProblems, rulesProblems] = [
    new ProblemList(stage),
    new ProblemList(stage),
    new ProblemList(stage),
  ];
  const rules = file.read('rules', rulesProblems);
  if (rules) refuseUnknownKeys(file, file.fields.rules, rules, ['rules'], rulesProblems);
  const rulesPart = {
    ...rulesProblems.findings(),
    rules: rulesProblems.isEmpty ? rules : null,
    name: rules?.name ?? null,
  };
  if (stage === 'rules') return { rules: rulesPart };
  const [rows, columns] = [file.readSide('rows', sizeProblems), file.readSide('columns', sizeProblems)];
  const list = listOfEntries(file.read('words', listProblems) ?? [], (at) => file.placeOf('words', at), listProblems);
  return {
    notes: { sheet: file.read('sheet', general) ?? undefined, setAside: file.read('setAside', general) ?? undefined },
    title: file.read('title', general) ?? '',
    size: { ...sizeProblems.findings(), rows, columns },
    rules: rulesPart,
    list,
    ...readGrid(file, alphabetOf(list.words), general),
  };
}
