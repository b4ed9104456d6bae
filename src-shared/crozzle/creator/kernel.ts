// Starts an instance of the kernel: the board, the word index and the searches' inner loops, in WebAssembly.
import { ALPHABET, DIRECTIONS, pointsOfLetter, type Rules } from '../rules/rules';
import { BLANK, pointsOfWord, type Cells, type Puzzle, type Size } from '../puzzle';
import { NO_LIMIT } from './capacity';
import { instantiate, type Kernel } from './instance';

export type { Kernel };

/** A word and the slot of its first letter. */
export type Laid = readonly [word: string, slot: number];

const FIRST_LETTER = 1;

/** An instance that knows the rules and the words, in this order, and has no board yet. Fitting brings its own build. */
export function createKernel<Exports extends Kernel = Kernel>(
  puzzle: Pick<Puzzle, 'rules' | 'ownPoints'>,
  words: readonly string[],
  binary?: Uint8Array,
): Exports {
  const kernel = instantiate(binary) as Exports;
  writeRules(kernel, puzzle.rules);
  const letters = numberLetters(words);
  writeLetterPoints(kernel, puzzle.rules, letters);
  const { text, textStart, wordPoints, originals } = kernel;
  const numbers = new Map<string, number>();
  let end = 0;
  words.forEach((word, number) => {
    for (const letter of word) text[end++] = letters.get(letter)!;
    textStart[number + 1] = end;
    wordPoints[number] = pointsOfWord(word, puzzle);
    originals[number] = numbers.get(word) ?? number;
    numbers.set(word, originals[number]);
  });
  kernel.indexWords(words.length);
  return kernel;
}

/** A to Z have the same numbers in every list. Its other letters follow as they come. */
function numberLetters(words: readonly string[]): Map<string, number> {
  return new Map(Array.from(new Set(ALPHABET + words.join('')), (letter, at) => [letter, FIRST_LETTER + at]));
}

function writeLetterPoints(kernel: Kernel, rules: Rules, letters: ReadonlyMap<string, number>): void {
  const { plainPoints, crossingPoints, crossingGain } = kernel;
  for (const [letter, number] of letters) {
    plainPoints[number] = pointsOfLetter(letter, rules.plainPoints);
    crossingPoints[number] = pointsOfLetter(letter, rules.crossingPoints);
    crossingGain[number] = crossingPoints[number] - 2 * plainPoints[number];
  }
}

function writeRules(kernel: Kernel, rules: Rules): void {
  const { crossings, words, groups, repeats } = rules;
  const bounded = (count: number): number => Math.min(count, NO_LIMIT);
  kernel.rules = {
    leastGroups: bounded(groups.least),
    mostGroups: bounded(groups.most),
    leastRepeats: bounded(repeats.least),
    wordsMayTouch: rules.wordsMayTouch,
  };
  DIRECTIONS.forEach((way, direction) => {
    kernel.leastCrossings[direction] = bounded(crossings[way].least);
    kernel.mostCrossings[direction] = bounded(crossings[way].most);
    kernel.leastWords[direction] = bounded(words[way].least);
    kernel.mostWords[direction] = bounded(words[way].most);
  });
}

/** `slots` has the slot of each of the kernel's words, or -1 for one that is not laid. */
export function drawSlots(kernel: Kernel, words: readonly string[], slots: Int32Array, size: Size): Cells {
  const laid = words.map((word, number): Laid => [word, slots[number]!]).filter(([, slot]) => slot >= 0);
  return drawWords(kernel, laid, size);
}

/** Writes words into a grid whose top left corner is the board's cell at `top` and `left`. */
export function drawWords(kernel: Kernel, laid: readonly Laid[], { rows, columns }: Size, top = 0, left = 0): Cells {
  const codes = new Uint16Array(rows * columns).fill(BLANK.charCodeAt(0));
  for (const [word, slot] of laid) {
    const first = (kernel.rowOf(slot >> 1) - top) * columns + kernel.columnOf(slot >> 1) - left;
    const step = slot & 1 ? columns : 1;
    for (let k = 0; k < word.length; k++) codes[first + k * step] = word.charCodeAt(k);
  }
  return Array.from({ length: rows }, (_, row) =>
    String.fromCharCode(...codes.subarray(row * columns, (row + 1) * columns)),
  );
}
