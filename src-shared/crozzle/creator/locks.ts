import type { Board } from './board';
import { isLoose } from './fit';
import { loosePairsOf, placedWords } from './start';

/** What locked words still lack. Moves remove any other word that is uncrossed or in debt, but not these. */
export class Locks {
  readonly words: Int32Array;
  private readonly pairs: Int32Array;

  /** The board holds the locked words and nothing else. */
  constructor(private readonly board: Board) {
    const words = placedWords(board);
    this.words = Int32Array.from(words);
    this.pairs = Int32Array.from(new Set(words.flatMap((word) => loosePairsOf(board, word))));
  }

  countFaults(): number {
    const { board, words, pairs } = this;
    let faults = 0;
    for (let k = 0; k < words.length; k++) if (board.crossings[words[k]!] === 0) faults++;
    for (let k = 0; k < pairs.length; k++) if (isLoose(board, pairs[k]!)) faults++;
    return faults;
  }
}
