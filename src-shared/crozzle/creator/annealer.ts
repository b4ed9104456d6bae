import { BestGrid } from './best-grid';
import type { Board } from './board';
import { Groups } from './groups';
import type { Locks } from './locks';
import { Moves } from './moves';
import type { Prices } from './prices';
import type { Random } from './random';
import { TUNING } from './tuning';

/**
 * Accepts or undoes each move by the Metropolis rule. The board may have flaws for a while (extra groups where
 * one is required, locked words that lack a crossing), at a charge that grows for as long as they last.
 */
export class Annealer {
  readonly best: BestGrid;
  private readonly groups: Groups;
  private readonly moves: Moves;
  private readonly maySplit: boolean;
  private extraGroups: number;
  private lockFaults: number;
  private flawedSteps = 0;
  private temperature = NaN;

  /** The board's journal holds all that was laid on it. */
  constructor(
    private readonly board: Board,
    private readonly prices: Prices,
    private readonly locks: Locks,
    private readonly oneGroup: boolean,
    private readonly random: Random,
  ) {
    this.best = new BestGrid(board);
    this.groups = new Groups(board);
    this.maySplit = !oneGroup || Math.max(board.rows, board.columns) <= TUNING.splittingSide;
    this.moves = new Moves(board, prices, this.groups, random, this.maySplit);
    this.extraGroups = oneGroup ? Math.max(0, this.groups.countAll() - 1) : 0;
    this.lockFaults = locks.countFaults();
    this.accept();
  }

  advance(steps: number, progress: number): void {
    const { unit, crowding } = this.prices;
    const heat = TUNING.firstTemperature * (TUNING.lastTemperature / TUNING.firstTemperature) ** progress;
    this.temperature = unit * heat * Math.max(TUNING.roomyTemperature, crowding);
    for (let step = 0; step < steps; step++) this.step();
  }

  private step(): void {
    const { board, random, moves } = this;
    const { score } = board;
    this.flawedSteps = this.extraGroups + this.lockFaults > 0 ? this.flawedSteps + 1 : 0;
    const shed = this.extraGroups > 0 && random.fraction() < TUNING.shedShare;
    if (shed ? moves.shedGroup(this.locks.words.length > 0) : moves.makeAny()) {
      const gain = (board.score - score) * this.weightOfScore();
      if (this.affordsFlaws(gain - this.temperature * Math.log(random.fraction()))) return this.accept();
    }
    board.undoTo(0);
  }

  /** Until a first valid grid is found, points must not hold the board in a shape that cannot be mended. */
  private weightOfScore(): number {
    return this.best.score > 0 ? 1 : 1 / (1 + this.flawedSteps / TUNING.flawPatience);
  }

  /** Whether `slack` points pay for the move's new flaws, which are then adopted. Groups are counted last. */
  private affordsFlaws(slack: number): boolean {
    const charge = this.prices.unit * TUNING.flawCharge * (1 + this.flawedSteps / TUNING.flawPatience);
    const allowed = this.extraGroups + this.lockFaults + slack / charge;
    if (allowed < 0) return false;
    const lockFaults = this.locks.countFaults();
    if (lockFaults > allowed) return false;
    const extraGroups = this.oneGroup ? Math.max(0, this.countGroups() - 1) : 0;
    if (lockFaults + extraGroups > allowed) return false;
    if (extraGroups > this.extraGroups && !this.maySplit) return false;
    this.lockFaults = lockFaults;
    this.extraGroups = extraGroups;
    return true;
  }

  private countGroups(): number {
    return this.extraGroups === 0 ? this.groups.countAfterChanges() : this.groups.countAll();
  }

  private accept(): void {
    const { board, best } = this;
    this.moves.accept();
    best.noteChanges();
    board.commit();
    if (board.score > best.score && this.extraGroups + this.lockFaults === 0) best.record();
  }
}
