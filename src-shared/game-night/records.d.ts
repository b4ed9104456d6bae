import type { Counts, StatisticsRow } from '../games/game';
import { type NightState } from './state';
/** A line for each earlier round, then every move of the round on the table. */
export declare function history(state: NightState): string[];
export declare function standing(state: NightState): string | null;
/** A round is counted by the move that ends it. */
export declare function count(before: NightState, after: NightState): Counts;
export declare function statistics(counts: Counts): StatisticsRow[];
