import type { Found } from '../../src-shared/crozzle/creator/types';
import { judge } from '../../src-shared/crozzle/judging/judge';
import type { Cells, Puzzle } from '../../src-shared/crozzle/puzzle';

const REVIEW_MILLISECONDS = 100;

export interface JudgedBestListener {
  onImprovement(found: Found): void;
  onInvalid(thread: number): void;
}

/**
 * The best grid that the judge has passed. Offers are reviewed about ten times a second and best first,
 * so that many threads on a large grid cannot keep the host busy with judging.
 */
export class JudgedBest {
  private passed: Found | null = null;
  private readonly offers = new Map<number, Found>();
  private pause: NodeJS.Timeout | undefined;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly listener: JudgedBestListener,
    private readonly rate?: (cells: Cells) => number,
  ) {}

  offer(thread: number, found: Found): void {
    if (!this.isBeatenBy(found.score)) return;
    this.offers.set(thread, found);
    if (this.pause === undefined) this.reviewThenPause();
  }

  /** Reviews what is still waiting, and gives the result. */
  close(): Found | null {
    clearTimeout(this.pause);
    this.review();
    return this.passed;
  }

  private reviewThenPause(): void {
    this.pause = setTimeout(() => {
      this.pause = undefined;
      if (this.offers.size > 0) this.reviewThenPause();
    }, REVIEW_MILLISECONDS);
    this.review();
  }

  private review(): void {
    const offers = [...this.offers].sort(([, a], [, b]) => b.score - a.score);
    this.offers.clear();
    for (const [thread, { cells, score: claimed }] of offers) {
      if (!this.isBeatenBy(claimed)) return;
      const { valid, score: points } = judge(this.puzzle, cells);
      const score = this.rate?.(cells) ?? points;
      if (!valid) this.listener.onInvalid(thread);
      else if (this.isBeatenBy(score)) {
        this.passed = { cells, score };
        this.listener.onImprovement(this.passed);
      }
    }
  }

  private isBeatenBy(score: number): boolean {
    return this.passed === null || score > this.passed.score;
  }
}
