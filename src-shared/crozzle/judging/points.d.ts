import type { Level } from '../levels';
import type { Layout } from './layout';
/** One source of points. */
export interface BreakdownRow {
  readonly label: string;
  readonly count: number;
  readonly points: number;
}
export declare function breakDown({ letters, runs }: Layout, level: Level): BreakdownRow[];
