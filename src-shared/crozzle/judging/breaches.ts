import { DIRECTIONS, isWithin, mostStandings, type Rules } from '../rules/rules';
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
  checkSize(puzzle, problems);
  checkLetters(layout, puzzle, problems);
  checkWords(layout, puzzle, problems);
  checkCrossings(layout, rules, problems);
  if (!rules.wordsMayTouch) checkSpacing(layout, rules, problems);
  checkWordCounts(layout, rules, problems);
  checkGroups(layout, rules, problems);
  return problems.findings();
}

/** Places a problem at a word's first cell, and marks that word and the others. */
function atWord(word: PlacedWord, message: string, others: readonly PlacedWord[] = []): Details {
  const cells = cellsOfWord(word);
  for (const other of others) for (const cell of cellsOfWord(other)) cells.push(cell);
  return { ...atCell(word, cells), message };
}

function checkSize(puzzle: Puzzle, problems: ProblemList): void {
  const lastCell = { row: puzzle.rows - 1, column: puzzle.columns - 1 };
  for (const side of ['rows', 'columns'] as const) {
    if (isWithin(puzzle[side], puzzle.rules[side])) continue;
    problems.add('wrong-size', () => ({ ...atCell(lastCell, []), message: say.wrongSize(side, puzzle) }));
  }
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

function checkWords({ runs }: Layout, { words, rules }: Puzzle, problems: ProblemList): void {
  const listed = new Set(words);
  const standings = new Map<string, PlacedWord[]>();
  for (const { word } of runs) {
    if (!listed.has(word.text)) problems.add('unknown-word', () => atWord(word, describeUnknown(word, listed)));
    const earlier = standings.get(word.text) ?? [];
    if (earlier.length >= mostStandings(rules)) {
      problems.add('repeated-word', () => atWord(word, say.repeatedWord(word, earlier[0]!, rules), [earlier[0]!]));
    }
    earlier.push(word);
    standings.set(word.text, earlier);
  }
  for (const places of standings.values()) {
    if (places.length === 1 || places.length >= rules.repeats.least) continue;
    const [first, ...others] = places as [PlacedWord, ...PlacedWord[]];
    problems.add('too-few-repeats', () => atWord(first, say.tooFewRepeats(first, places.length, rules), others));
  }
}

function describeUnknown(word: PlacedWord, listed: ReadonlySet<string>): string {
  const reversed = Array.from(word.text).reverse().join('');
  return listed.has(reversed) ? say.backwardsWord(word, reversed) : say.unknownWord(word);
}

function checkCrossings({ runs }: Layout, rules: Rules, problems: ProblemList): void {
  for (const { word, letters } of runs) {
    const crossings = letters.filter(isCrossing).length;
    const { least, most } = rules.crossings[word.direction];
    if (crossings > most) {
      problems.add('too-many-crossings', () => atWord(word, say.wrongCrossings(word, crossings, rules)));
    } else if (crossings < least && crossings > 0) {
      problems.add('too-few-crossings', () => atWord(word, say.wrongCrossings(word, crossings, rules)));
    } else if (crossings < least) problems.add('uncrossed-word', () => atWord(word, say.uncrossedWord(word)));
  }
}

function checkSpacing(layout: Layout, rules: Rules, problems: ProblemList): void {
  for (const run of layout.runs) {
    for (const { word: other } of runsTouching(run, layout)) {
      problems.add('words-touch', () => atWord(run.word, say.wordsTouch(run.word, other, rules), [other]));
    }
  }
}

/** A grid without words has its error already, so neither its words nor its groups are counted. */
function checkWordCounts({ runs }: Layout, rules: Rules, problems: ProblemList): void {
  for (const direction of DIRECTIONS) {
    const words = runs.map((run) => run.word).filter((word) => word.direction === direction);
    const { least, most } = rules.words[direction];
    const message = (): string => say.wrongWordCount(direction, words.length, rules);
    const [firstExtra, ...otherExtras] = words.slice(most);
    if (firstExtra) problems.add('too-many-words', () => atWord(firstExtra, message(), otherExtras));
    const last = words.at(-1) ?? runs.at(-1)?.word;
    if (last && words.length < least)
      problems.add('too-few-words', () => ({ ...atCell(last, []), message: message() }));
  }
}

function checkGroups({ runs }: Layout, rules: Rules, problems: ProblemList): void {
  const { least, most } = rules.groups;
  // Finding the groups of a large grid takes a while.
  if (least <= 1 && most >= runs.length) return;
  const groups = groupsOf(runs).sort((a, b) => b.length - a.length);
  const [first, ...others] = groups.slice(most).flatMap((group) => group.map((run) => run.word));
  if (first) problems.add('disconnected', () => atWord(first, say.disconnected(first, groups.length, rules), others));
  const largest = groups[0]?.[0]?.word;
  if (largest && groups.length < least) {
    problems.add('too-few-groups', () => ({ ...atCell(largest, []), message: say.tooFewGroups(groups.length, rules) }));
  }
}
