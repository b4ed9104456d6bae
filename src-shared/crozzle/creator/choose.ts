// Which search a task gets. The host asks before it starts any thread, so nothing here may import the kernel.
import { pointsOfWord } from '../puzzle';
import * as beam from './beam/serves';
import { partOf, type Part } from './part';
import * as sweep from './sweep/serves';
import type { Task } from './types';
import { sumOverLetters } from './units';

/** The annealer takes the tasks that neither serves. It obeys every rule, and a new rule must keep that true. */
const BUILDERS = { sweep, beam };

type BuilderName = keyof typeof BUILDERS;
export type SearchName = BuilderName | 'anneal';

export function choose(task: Task): SearchName {
  return searchesServing(task)[0]!;
}

/** The strongest first. The sweep packs letters best, and the beam words. */
export function searchesServing(task: Task): SearchName[] {
  const { words, rules } = task.puzzle;
  const lead = (word: string): number => sumOverLetters(word, rules.plainPoints) - pointsOfWord(word, task.puzzle);
  const doLettersLead = words.reduce((sum, word) => sum + lead(word), 0) > 0;
  const order: BuilderName[] = doLettersLead ? ['sweep', 'beam'] : ['beam', 'sweep'];
  return [...order.filter((name) => partFor(name, task) !== null), 'anneal'];
}

/** Null where that search cannot serve the task at all. */
export function partFor(name: BuilderName, task: Task): Part | null {
  const { serves, CAPACITY } = BUILDERS[name];
  const part = partOf(task, CAPACITY);
  // Their tables are by the letters of A to Z.
  return part && serves(part) && !part.puzzle.words.some((word) => /[^A-Z]/.test(word)) ? part : null;
}
