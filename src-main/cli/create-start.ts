// What a search starts from: the words, size and rules, a crozzle to improve, and the words that must stay.
import { explainLockFaults } from '../../src-shared/crozzle/advice/lock-faults';
import type { Report } from '../../src-shared/crozzle/check';
import { checkDocument, checkWithoutGrid, isSameWord, withEntry } from '../../src-shared/crozzle/document';
import { holdsWord } from '../../src-shared/crozzle/editing/cells';
import { layOut, type Run } from '../../src-shared/crozzle/judging/layout';
import type { FileNames } from '../../src-shared/crozzle/log';
import { named } from '../../src-shared/crozzle/messages';
import type { PlacedWord } from '../../src-shared/crozzle/puzzle';
import { turned } from '../../src-shared/crozzle/rules/rules';
import { readInput } from '../files/read-input';
import type { CreateSettings } from './create-settings';
import type { Opened } from './opening';

export interface Start {
  /** It has a grid only with --from. */
  readonly report: Report;
  readonly files: FileNames;
  /** The locks of the `.crozzle` files, which the result keeps as locks. */
  readonly locks: readonly PlacedWord[];
  /** Those, or with --keep every word. */
  readonly locked: readonly PlacedWord[];
  /** Why there can be no search. A crozzle that only breaks rules will do as a start. */
  readonly obstacle: string | null;
}

export async function readStart({ document, files }: Opened, { from, keep }: CreateSettings): Promise<Start> {
  const terms = checkWithoutGrid(document, false);
  const text = from === undefined ? null : (await readInput(from, 'grid')).text;
  const { locks } = document;
  const plain = { report: terms, files, locks, locked: locks };
  if (terms.puzzle === null) {
    const faulty = terms.problems.every(({ stage }) => stage === 'wordlist') ? 'the word list' : 'the files';
    return { ...plain, obstacle: `No crozzle can be made until the errors in ${faulty} are put right.` };
  }
  if (text === null) return { ...plain, obstacle: findObstacle(plain) };

  const entry = withEntry(document, text);
  const report = checkDocument(entry, false);
  const own = entry.locks.filter((word) => !locks.some((lock) => isSameWord(lock, word)));
  const all = [...locks, ...own];
  const start = {
    report,
    files: { ...files, grid: from ?? null },
    locks: all,
    locked: keep ? wordsToKeep(report) : all,
  };
  return { ...start, obstacle: findObstacle(start) };
}

/** Two words side by side spell letters across them. Those are no word to keep, but a place for one to be added. */
function wordsToKeep({ cells, puzzle }: Report): PlacedWord[] {
  const listed = new Set(puzzle?.words);
  const isListed = (run: Run | undefined): boolean => run !== undefined && listed.has(run.word.text);
  const isByChance = (run: Run): boolean =>
    !isListed(run) && run.letters.every((letter) => isListed(letter[turned(run.word.direction)]));
  return layOut(cells)
    .runs.filter((run) => !isByChance(run))
    .map(({ word }) => word);
}

function findObstacle({ report, locks, locked }: Omit<Start, 'obstacle'>): string | null {
  if (report.hasGrid && !report.judged)
    return 'The crozzle cannot be improved until the errors in its file are put right.';
  const absent = report.hasGrid && locks.find((word) => !holdsWord(report.cells, word));
  if (absent) return `${named(absent)} is locked, but is not in its place in the crozzle to improve.`;
  const faults = report.puzzle && locked.length > 0 ? explainLockFaults(report.puzzle, locked) : null;
  return faults && `No crozzle can keep these words in place. ${faults}`;
}
