// Starts an instance of the kernel: the board, the word index and the searches' inner loops, in WebAssembly.
import { ALPHABET, sharedWordPoints, type Rules } from '../rules/rules';
import { BLANK, type Cells, type Size } from '../puzzle';
import { instantiate, type Kernel } from './instance';

export type { Kernel };

/** A word and the slot of its first letter. */
export type Laid = readonly [word: string, slot: number];

const NO_LIMIT = 0x7fff;
const FIRST_LETTER = 1;

/** An instance that knows the rules and the words, in this order, and has no board yet. Fitting brings its own build. */
export function createKernel<Exports extends Kernel = Kernel>(
  rules: Rules,
  words: readonly string[],
  binary?: Uint8Array,
): Exports {
  const kernel = instantiate(binary) as Exports;
  kernel.rules = {
    wordPoints: sharedWordPoints(rules),
    maxCrossings: Math.min(rules.crossings.across.most, NO_LIMIT),
    wordsMayTouch: rules.wordsMayTouch,
    oneGroup: rules.groups.most === 1,
  };
  kernel.cellPoints.set(rules.plainPoints, FIRST_LETTER);
  kernel.crossingPoints.set(
    rules.crossingPoints.map((points, at) => points - rules.plainPoints[at]!),
    FIRST_LETTER,
  );
  kernel.crossingGain.set(
    rules.crossingPoints.map((points, at) => points - 2 * rules.plainPoints[at]!),
    FIRST_LETTER,
  );
  const { text, textStart } = kernel;
  let end = 0;
  words.forEach((word, number) => {
    for (const letter of word) text[end++] = ALPHABET.indexOf(letter) + FIRST_LETTER;
    textStart[number + 1] = end;
  });
  kernel.indexWords(words.length);
  return kernel;
}

/** Writes words into a grid whose top left corner is the board's cell at `top` and `left`. */
export function drawWords(kernel: Kernel, laid: readonly Laid[], { rows, columns }: Size, top = 0, left = 0): Cells {
  const codes = new Uint8Array(rows * columns).fill(BLANK.charCodeAt(0));
  for (const [word, slot] of laid) {
    const first = (kernel.rowOf(slot >> 1) - top) * columns + kernel.columnOf(slot >> 1) - left;
    const step = slot & 1 ? columns : 1;
    for (let k = 0; k < word.length; k++) codes[first + k * step] = word.charCodeAt(k);
  }
  return Array.from({ length: rows }, (_, row) =>
    String.fromCharCode(...codes.subarray(row * columns, (row + 1) * columns)),
  );
}
