// How a puzzle shows its words and clues, on paper or in a file.
import type { Entry } from '../crossword';
import { answersOf, lengthsOf } from '../letters';

/** Stands in for the clue of a word that has none. The word is then listed. */
export const NO_CLUE = 'A word from the list';

/** Letters that tell a language whose alphabet has an order of its own. */
const TELLING_LETTERS = { tr: /[ıİğĞ]/, es: /ñ/i, pl: /[łąęż]/i, cs: /[řůě]/i, da: /[øæ]/i, sv: /å/i };

/** As typed, unless a contest has respelled it, as it does Straße as STRASSE: a solver would copy the wrong letters. */
export function spellingOf({ text, answer }: Entry): string {
  const [typed] = answersOf([text]);
  // One word does not tell whether its list is Turkish.
  const isSame = typed && 'answer' in typed && typed.answer.replaceAll('İ', 'I') === answer.replaceAll('İ', 'I');
  return isSame ? text : answer;
}

export function inAlphabeticalOrder(entries: readonly Entry[]): string[] {
  const texts = entries.map(spellingOf);
  const all = texts.join().normalize('NFC');
  const [language = 'en'] = Object.entries(TELLING_LETTERS).find(([, letters]) => letters.test(all)) ?? [];
  return texts.toSorted(new Intl.Collator(language, { ignorePunctuation: true }).compare);
}

/** Such as "(5,4)". */
export function enumerationOf(entry: Entry): string {
  return lengthsOf(spellingOf(entry));
}
