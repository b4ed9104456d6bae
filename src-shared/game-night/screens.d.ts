import { type NightState } from './state';
import type { NightView } from './view';
export declare function viewNight(state: NightState): NightView;
