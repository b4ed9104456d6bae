import type { Outcome } from '../games/game';
import type { NightMove } from './moves';
import { type NightState } from './state';
export declare function legalMoves(state: NightState): NightMove['type'][];
export declare function play(state: NightState, move: NightMove): Outcome<NightState>;
