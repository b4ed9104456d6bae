import { BLANK, type Cells } from '../puzzle';
import { type Board, NONE } from './board';

/** The best valid board so far. Recording a new one copies only the words that moved since the last. */
export class BestGrid {
  score = 0;
  private readonly slots: Int32Array;
  private readonly moved: Int32Array;
  private readonly hasMoved: Uint8Array;
  private movedCount = 0;

  constructor(private readonly board: Board) {
    this.slots = new Int32Array(board.index.count).fill(NONE);
    this.moved = new Int32Array(board.index.count);
    this.hasMoved = new Uint8Array(board.index.count);
  }

  /** To be called for every journal that is committed. */
  noteChanges(): void {
    for (let change = 0; change < this.board.changes; change++) {
      const word = this.board.changedWord(change);
      if (this.hasMoved[word] === 0) this.moved[this.movedCount++] = word;
      this.hasMoved[word] = 1;
    }
  }

  record(): void {
    while (this.movedCount > 0) {
      const word = this.moved[--this.movedCount]!;
      this.slots[word] = this.board.slots[word]!;
      this.hasMoved[word] = 0;
    }
    this.score = this.board.score;
  }

  cells(): Cells {
    const { board } = this;
    const codes = new Uint8Array(board.letters.length).fill(BLANK.charCodeAt(0));
    board.index.words.forEach((text, word) => {
      const first = this.slots[word] ?? NONE;
      if (first === NONE) return;
      for (let k = 0; k < text.length; k++) codes[(first + k * board.stride(first)) >> 1] = text.charCodeAt(k);
    });
    return Array.from({ length: board.rows }, (_, row) =>
      String.fromCharCode(...codes.subarray(board.cellAt(row, 0), board.cellAt(row, board.columns))),
    );
  }
}
