import type { PlacedWord, Puzzle, Size } from '../puzzle';

export function isPlaceable(word: string, size: Size): boolean {
  return word.length > 1 && word.length <= Math.max(size.rows, size.columns);
}

/** Two words that cross in the middle of the grid, from as early in the list as they can be found. */
export function findCrossing({ words, rows, columns }: Puzzle): [PlacedWord, PlacedWord] | null {
  const acrossWith = new Map<string, string>();
  const downWith = new Map<string, string>();
  for (const word of words) {
    if (word.length < 2) continue;
    for (const letter of word) {
      const down = word.length <= columns ? downWith.get(letter) : undefined;
      if (down !== undefined) return centred(word, down, letter, { rows, columns });
      const across = word.length <= rows ? acrossWith.get(letter) : undefined;
      if (across !== undefined) return centred(across, word, letter, { rows, columns });
    }
    for (const letter of word) {
      if (word.length <= columns) acrossWith.set(letter, word);
      if (word.length <= rows) downWith.set(letter, word);
    }
  }
  return null;
}

function centred(across: string, down: string, letter: string, size: Size): [PlacedWord, PlacedWord] {
  const top = (size.rows - down.length) >> 1;
  const left = (size.columns - across.length) >> 1;
  return [
    { text: across, direction: 'across', row: top + down.indexOf(letter), column: left },
    { text: down, direction: 'down', row: top, column: left + across.indexOf(letter) },
  ];
}
