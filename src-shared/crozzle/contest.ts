// A sample contest: a word list, and the scores to beat with it. Each is what the judge gives a real grid.
import { boardOf } from './advice/board';
import { placesFor } from './advice/places';
import { checkCells } from './check';
import { lettersOfWord, write } from './editing/cells';
import type { Cells, Puzzle } from './puzzle';

export interface Contest {
  /** The scores hold for these words, this size and these rules alone. */
  readonly puzzle: Puzzle;
  /** Of `greedyGrid`, which a person can beat with some thought. */
  readonly par: number;
  /** Of the finished crozzle that comes with the sample. */
  readonly sampleScore: number;
}

export interface Standing {
  readonly isBeaten: boolean;
  readonly headline: string;
  readonly detail: string;
}

/** What comes of always placing the suggestion that gains most, until none is left. */
export function greedyGrid(puzzle: Puzzle): Cells {
  let cells: Cells = [];
  for (;;) {
    const board = boardOf(puzzle, cells);
    const fits = puzzle.words.flatMap((word) => placesFor(board, word));
    const [best] = fits.filter(({ crosses }) => crosses || cells.length === 0).toSorted((a, b) => b.gain - a.gain);
    if (!best) return cells;
    cells = write(cells, lettersOfWord(best.word));
  }
}

export function contestOf(puzzle: Puzzle, sampleCells: Cells): Contest {
  return {
    puzzle,
    par: checkCells(puzzle, greedyGrid(puzzle)).score,
    sampleScore: checkCells(puzzle, sampleCells).score,
  };
}

export function standingIn({ par, sampleScore }: Contest, score: number): Standing {
  if (score <= par) {
    return { isBeaten: false, headline: `Score to beat: ${par}`, detail: 'Always taking the best suggestion gets it.' };
  }
  const detail =
    score > sampleScore ? `And the sample crozzle's ${sampleScore} too.` : `Next: the sample crozzle's ${sampleScore}.`;
  return { isBeaten: true, headline: `You have beaten ${par}!`, detail };
}
