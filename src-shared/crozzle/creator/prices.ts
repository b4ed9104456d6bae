import type { Level } from '../levels';
import type { Size } from '../puzzle';
import { TUNING } from './tuning';
import { LETTERS, type WordIndex } from './word-index';

/** The tuning in points, for one level, list and grid. */
export class Prices {
  /** The typical gain, of which temperatures, noise and charges are multiples. */
  readonly unit: number;
  /** The rent of a cell. */
  readonly cell: number;
  /** A placement's merit is that of its word plus that of each letter it crosses. */
  readonly wordMerit: Float64Array;
  readonly crossingMerit = new Float64Array(LETTERS);
  /** Near 1 where the list could fill the grid many times, and near 0 where there is room for all. */
  readonly crowding: number;

  constructor(index: WordIndex, size: Size, level: Level) {
    const mean = (points: readonly number[]): number => sumOver(index.text, points) / Math.max(1, index.text.length);
    const cellPoints = mean(level.cellPoints);
    const crossingPoints = mean(level.crossingPoints);
    this.crowding = Math.min(1, index.text.length / (size.rows * size.columns));
    this.unit = cellPoints + TUNING.unitOfCrossing * crossingPoints + TUNING.unitOfWord * level.wordPoints;
    this.cell =
      this.crowding *
      (TUNING.rentOfCell * cellPoints + TUNING.rentOfCrossing * crossingPoints + TUNING.rentOfWord * level.wordPoints);
    this.wordMerit = Float64Array.from(index.wordPoints, (points, word) => {
      const letters = index.text.subarray(index.textStart[word], index.textStart[word + 1]);
      return points - this.cell * letters.length + TUNING.promise * sumOver(letters, level.crossingPoints);
    });
    level.crossingPoints.forEach((points, place) => {
      this.crossingMerit[place + 1] = (index.crossingGain[place + 1] ?? 0) + this.cell - TUNING.promise * points;
    });
  }
}

function sumOver(letters: Uint8Array, points: readonly number[]): number {
  return letters.reduce((sum, letter) => sum + (points[letter - 1] ?? 0), 0);
}
