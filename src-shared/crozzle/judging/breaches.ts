import type { Rules } from '../rules/rules';
import { gridMessages, crozzleMessages as say } from '../messages';
import type { Findings } from '../problem';
import { atCell, ProblemList } from '../problem-list';
import type { Details } from '../problem-list';
import type { PlacedWord, Puzzle, Size } from '../puzzle';
import { cellsOfWord, groupsOf, isCrossing, runsTouching } from './layout';
import type { Layout } from './layout';

export function checkRules(puzzle: Puzzle, layout: Layout): Findings {
  const { rules } = puzzle;
  const problems = new ProblemList('crozzle');
  checkLetters(layout, puzzle, problems);
  checkWords(layout, new Set(puzzle.words), problems);
  checkCrossings(layout, rules, problems);
  if (!rules.wordsMayTouch) checkSpacing(layout, rules, problems);
  if (rules.oneGroup) checkOneGroup(layout, rules, problems);
  return problems.findings();
}

/** Places a problem at a word's first cell, and marks that word and the others. */
function atWord(word: PlacedWord, message: string, others: readonly PlacedWord[] = []): Details {
  const cells = cellsOfWord(word);
  for (const other of others) for (const cell of cellsOfWord(other)) cells.push(cell);
  return { ...atCell(word, cells), message };
}

function checkLetters({ letters }: Layout, size: Size, problems: ProblemList): void {
  if (letters.length === 0) problems.add('empty-grid', () => ({ message: say.emptyGrid() }));
  for (const letter of letters) {
    const { row, column, text, across, down } = letter;
    if (!across && !down) problems.add('stray-letter', () => ({ ...atCell(letter), message: say.strayLetter(text) }));
    // A file is stopped for this before it is judged, but created cells come here directly.
    if (row >= size.rows || column >= size.columns) {
      problems.add('outside-grid', () => ({ ...atCell(letter), message: gridMessages.outsideGrid(text, size, false) }));
    }
  }
}

function checkWords({ runs }: Layout, listed: ReadonlySet<string>, problems: ProblemList): void {
  const firstPlaces = new Map<string, PlacedWord>();
  for (const { word } of runs) {
    if (!listed.has(word.text)) problems.add('unknown-word', () => atWord(word, describeUnknown(word, listed)));
    const first = firstPlaces.get(word.text);
    if (first) problems.add('repeated-word', () => atWord(word, say.repeatedWord(word, first), [first]));
    else firstPlaces.set(word.text, word);
  }
}

function describeUnknown(word: PlacedWord, listed: ReadonlySet<string>): string {
  const reversed = Array.from(word.text).reverse().join('');
  return listed.has(reversed) ? say.backwardsWord(word, reversed) : say.unknownWord(word);
}

function checkCrossings({ runs }: Layout, rules: Rules, problems: ProblemList): void {
  for (const { word, letters } of runs) {
    const crossings = letters.filter(isCrossing).length;
    if (crossings === 0) problems.add('uncrossed-word', () => atWord(word, say.uncrossedWord(word)));
    if (crossings > rules.maxCrossings) {
      problems.add('too-many-crossings', () => atWord(word, say.tooManyCrossings(word, crossings, rules)));
    }
  }
}

function checkSpacing(layout: Layout, rules: Rules, problems: ProblemList): void {
  for (const run of layout.runs) {
    for (const { word: other } of runsTouching(run, layout)) {
      problems.add('words-touch', () => atWord(run.word, say.wordsTouch(run.word, other, rules), [other]));
    }
  }
}

function checkOneGroup({ runs }: Layout, rules: Rules, problems: ProblemList): void {
  const groups = groupsOf(runs).sort((a, b) => b.length - a.length);
  const [first, ...others] = groups.slice(1).flatMap((group) => group.map((run) => run.word));
  if (first) problems.add('disconnected', () => atWord(first, say.disconnected(first, groups.length, rules), others));
}
