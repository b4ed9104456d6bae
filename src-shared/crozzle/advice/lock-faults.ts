import { lettersOfWord, write } from '../editing/cells';
import { isCrossing, layOut, standingsOf, type Layout, type Run } from '../judging/layout';
import { checkRules } from '../judging/breaches';
import { crozzleMessages, named, placeOf } from '../messages';
import type { ProblemCode } from '../problem';
import type { PlacedWord, Puzzle } from '../puzzle';
import { DIRECTIONS, mostStandings, turned } from '../rules/rules';
import { excerpt, plural } from '../text';
import { isInside, keyOf, laidThrough } from './lines';

/** More words only add crossings and neighbours. Words and repeats are counted apart, as a run may yet grow. */
const LASTING: readonly ProblemCode[] = ['too-many-crossings', 'words-touch'];
const FAULTS_NAMED = 5;

/** A sentence for each rule that the locked words break and that more words cannot mend. None is no promise of a crozzle. */
export function lockFaults(puzzle: Puzzle, given: readonly PlacedWord[]): string[] {
  const locks = [...new Map(given.map((word) => [keyOf(word), word])).values()];
  const alone = faultsOfEach(puzzle, locks);
  return alone.length > 0 ? alone : [...faultsOfCounts(puzzle, locks), ...faultsTogether(puzzle, locks)];
}

/** The first few faults as one text, or null where there is none. */
export function explainLockFaults(puzzle: Puzzle, locks: readonly PlacedWord[]): string | null {
  const faults = lockFaults(puzzle, locks);
  if (faults.length === 0) return null;
  const rest = faults.length > FAULTS_NAMED ? [`And ${faults.length - FAULTS_NAMED} more.`] : [];
  return [...faults.slice(0, FAULTS_NAMED), ...rest].join(' ');
}

function located(word: PlacedWord): string {
  return `${named(word)} at ${placeOf(word)}`;
}

function faultsOfEach(puzzle: Puzzle, locks: readonly PlacedWord[]): string[] {
  const listed = new Set(puzzle.words);
  const standings = standingsOf(locks);
  return locks.flatMap((word) => {
    const places = standings.get(word.text) ?? [];
    const most = mostStandings(puzzle.rules);
    if (!listed.has(word.text)) return `${located(word)} is not on the word list.`;
    if (!isInside(word, puzzle)) return `${located(word)} leaves the grid.`;
    if (places.length <= most || places.indexOf(word) < most) return [];
    return most === 1
      ? `${located(word)} already appears at ${placeOf(places[0]!)}.`
      : `${located(word)} already appears ${most} times, which is the most.`;
  });
}

function faultsOfCounts({ rules }: Puzzle, locks: readonly PlacedWord[]): string[] {
  return DIRECTIONS.flatMap((way) => {
    const count = locks.filter(({ direction }) => direction === way).length;
    return count > rules.words[way].most ? crozzleMessages.wrongWordCount(way, count, rules) : [];
  });
}

function faultsTogether(puzzle: Puzzle, locks: readonly PlacedWord[]): string[] {
  const layout = layOut(write([], locks.flatMap(lettersOfWord)));
  const runs = new Set(layout.runs.map(({ word }) => keyOf(word)));
  const spoilt = locks.filter((word) => !runs.has(keyOf(word)));
  if (spoilt.length > 0) return spoilt.map((word) => `${located(word)} runs into another word.`);
  const broken = checkRules(puzzle, layout).problems.filter(({ code }) => LASTING.includes(code));
  return [...broken.map(({ message }) => message), ...unmetNeeds(puzzle, locks, layout)];
}

/** Each locked word needs its crossings, and letters that locked words put side by side need a word to hold them. */
function unmetNeeds(puzzle: Puzzle, locks: readonly PlacedWord[], layout: Layout): string[] {
  const { rules } = puzzle;
  const lockedPlaces = new Set(locks.map(keyOf));
  const standings = standingsOf(locks);
  const isFree = (text: string): boolean => (standings.get(text)?.length ?? 0) < mostStandings(rules);
  const free = puzzle.words.filter((text) => text.length > 1 && isFree(text));
  const canGrow = (part: PlacedWord): boolean => free.some((text) => canHold(text, part, puzzle));

  return layout.runs.flatMap((run) => {
    if (!lockedPlaces.has(keyOf(run.word))) return canGrow(run.word) ? [] : describeSideBySide(run);
    const { least } = rules.crossings[run.word.direction];
    const direction = turned(run.word.direction);
    let crossable = run.letters.filter(isCrossing).length;
    for (const letter of run.letters) {
      if (crossable < least && !isCrossing(letter) && canGrow({ ...letter, direction })) crossable++;
    }
    if (crossable >= least) return [];
    return least === 1
      ? `${located(run.word)} must cross a word, but no other word can cross it there.`
      : `${located(run.word)} must cross ${plural(least, 'word')}, but ${crossable} at most can cross it there.`;
  });
}

function canHold(text: string, part: PlacedWord, puzzle: Puzzle): boolean {
  for (let at = text.indexOf(part.text); at >= 0; at = text.indexOf(part.text, at + 1)) {
    if (isInside(laidThrough(text, at, part, part.direction), puzzle)) return true;
  }
  return false;
}

function describeSideBySide({ word, letters }: Run): string {
  const owners = letters.map((letter) => excerpt(letter[turned(word.direction)]?.word.text ?? letter.text));
  return `${owners.join(' and ')} lie side by side and spell ${located(word)}, which no other word can hold there.`;
}
