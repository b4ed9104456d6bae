// What the letters alone say about which words can cross.
import { MAX_SIZE } from '../formats/parts';

/** Whether a grid could hold it. */
export function isLayable({ length }: string): boolean {
  return length > 1 && length <= MAX_SIZE.rows;
}

/**
 * The words that shared letters link, directly or through others. A piece of a layout lies within one family.
 * A word that is in none cannot be crossed.
 */
export function familiesOf(answers: readonly string[]): string[][] {
  const holders = new Map<string, string[]>();
  const strangers = new Set(answers.filter(isLayable));
  for (const word of strangers) {
    for (const letter of new Set(word)) (holders.get(letter) ?? holders.set(letter, []).get(letter)!).push(word);
  }
  const families: string[][] = [];
  for (const first of strangers) {
    const family = new Set([first]);
    // A set's iteration takes in what is added on the way, and skips what is deleted.
    for (const word of family) {
      strangers.delete(word);
      for (const letter of word) {
        for (const other of holders.get(letter) ?? []) family.add(other);
        holders.delete(letter);
      }
    }
    if (family.size > 1) families.push([...family]);
  }
  return families;
}
