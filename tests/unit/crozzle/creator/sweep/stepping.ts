import type { Sweeper } from '../../../../../src-shared/crozzle/creator/sweep/sweeper';

export function beginCell(sweeper: Sweeper, width: number): void {
  if (sweeper.isAtTopOfColumn) sweeper.valueColumn();
  sweeper.findThreshold(width);
}

export function sweepCell(sweeper: Sweeper, width: number): void {
  beginCell(sweeper, width);
  sweeper.expand(0, sweeper.stateCount);
  sweeper.endCell();
}
