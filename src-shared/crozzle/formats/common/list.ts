import { isCellLetter } from '../../letters';
import { listMessages } from '../../messages';
import type { Place } from '../../problem';
import type { ProblemList } from '../../problem-list';
import type { ListEntry, ListPart } from '../parts';
import { say } from './messages';
import { isPlain, respell, UNREADABLE } from './spelling';

/** A word of 2016 to 2018, which has letters and nothing else. Accents are dropped, with a warning. */
export function readLetters(text: string, place: Place, problems: ProblemList): string | null {
  if (isPlain(text)) return text.toUpperCase();
  const word = /[^\p{L}\p{M}]/u.test(text) ? null : respell(text);
  if (word !== null) problems.add('word-respelled', () => ({ ...place, message: listMessages.respelled(text, word) }));
  else if (text.includes(UNREADABLE))
    problems.add('bad-encoding', () => ({ ...place, message: listMessages.badEncoding(text) }));
  else problems.add('bad-word', () => ({ ...place, message: text === '' ? say.emptyWord() : say.notLetters(text) }));
  return word;
}

/** Gathers the good words of a list, each once. */
export class ListBuilder {
  readonly #firsts = new Map<string, { entry: ListEntry; place: Place }>();
  readonly #all: ListEntry[] = [];

  constructor(private readonly problems: ProblemList) {}

  /** `word` is the entry's spelling in the grid, or null where it has none. */
  add(entry: ListEntry, word: string | null, place: Place): void {
    this.#all.push(entry);
    if (word === null) return;
    const first = this.#firsts.get(word);
    if (!first) return void this.#firsts.set(word, { entry, place });
    this.problems.add('duplicate-word', () => ({
      ...place,
      message: listMessages.duplicateWord(entry.text, first.entry.text, first.place.row, first.place.column),
    }));
  }

  /** The cells of one line. */
  addCells(cells: readonly string[], placeOf: (cell: number) => Place): void {
    cells.forEach((text, at) => {
      const place = placeOf(at + 1);
      this.add({ text }, readLetters(text, place, this.problems), place);
    });
  }

  finish(): ListPart {
    const entries = Array.from(this.#firsts.values(), ({ entry }) => entry);
    return {
      ...this.problems.findings(),
      stage: this.problems.stage,
      words: [...this.#firsts.keys()],
      entries,
      allEntries: this.#all,
    };
  }
}

/** What stands for the entry in the grid, or null where nothing can. */
function answerOf({ text, answer }: ListEntry): string | null {
  if (answer === undefined) return respell(text);
  return answer !== '' && answer.split('').every(isCellLetter) ? answer : null;
}

/** A list that is data already, as in Parlour's own file. Its words are meant as typed, so respelling is no warning. */
export function listOfEntries(
  entries: readonly ListEntry[],
  placeOf: (index: number) => Place,
  problems: ProblemList,
): ListPart {
  const list = new ListBuilder(problems);
  entries.forEach((entry, index) => {
    const { text, answer } = entry;
    const [word, place] = [answerOf(entry), placeOf(index)];
    if (word === null) {
      const message = answer === undefined ? listMessages.badWord(text) : listMessages.badAnswer(text, answer);
      problems.add('bad-word', () => ({ ...place, message }));
    }
    list.add(entry, word, place);
  });
  return list.finish();
}
