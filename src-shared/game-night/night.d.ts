import type { Game } from '../games/game';
import type { NightMove } from './moves';
import { type NightState } from './state';
import type { NightView } from './view';
export type { NightState };
export declare const gameNight: Game<NightState, NightMove, NightView>;
