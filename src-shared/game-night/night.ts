import { COACH, type Game } from '../games/game';
import { AUTO_PLAY, type NightMove } from './moves';
import { play } from './play';
import { count, countAbandoned, history, roundsToRent, standing, STATISTICS } from './records';
import { NIGHT_STATE } from './schema';
import { viewNight } from './screens';
import { endingOf, type NightState } from './state';
import type { NightView } from './view';

export type { NightState };

export const gameNight: Game<NightState, NightMove, NightView> = {
  schema: NIGHT_STATE,
  start: (gameNumber) => ({ gameNumber, results: [], place: { at: 'menu', played: 0 } }),
  play,
  view: viewNight,
  history,
  standing,
  isOver: (state) => endingOf(state) !== null,
  count,
  countAbandoned,
  statistics: STATISTICS,
  aim: { label: 'Fewest rounds to the rent', scoreOf: roundsToRent, beats: (score, best) => score < best },
  options: { [COACH]: false, [AUTO_PLAY]: true },
};
