import type { Outcome } from '../games/game';
import { readBet } from './bet';
import type { GameId, NightMove } from './moves';
import { awaitedMove, playRound, startRound } from './round';
import { allResults, endingOf, purseOf, sittingResults, type NightState, type Place } from './state';

export const NOT_NOW = { refusal: 'That move cannot be made now.' };

export function legalMoves(state: NightState): NightMove['type'][] {
  const { place } = state;
  if (place.at === 'menu') return ['choose'];
  if (place.at !== 'round') return [place.at === 'rules' ? 'continue' : 'bet', 'back'];
  const awaited = awaitedMove(place.round);
  if (awaited) return [awaited];
  return endingOf(state) ? [] : ['again', 'back'];
}

/** Clears the table, keeping the result of any round on it. */
function goTo(state: NightState, place: Place): Outcome<NightState> {
  return { state: { ...state, results: allResults(state), place } };
}

function placeBet(state: NightState, game: GameId, text: string): Outcome<NightState> {
  const bet = readBet(text, purseOf(state));
  if ('refusal' in bet) return bet;
  const round = startRound(game, state.gameNumber, state.results.length + 1);
  return goTo(state, { at: 'round', played: state.place.played, stake: bet.stake, round });
}

export function play(state: NightState, move: NightMove): Outcome<NightState> {
  if (!legalMoves(state).includes(move.type)) return NOT_NOW;
  const { place } = state;
  const played = sittingResults(state).length;
  if (move.type === 'choose') return goTo(state, { at: 'rules', played: 0, game: move.game });
  if (move.type === 'back' || place.at === 'menu') return goTo(state, { at: 'menu', played });
  if (place.at !== 'round') {
    return move.type === 'bet' ? placeBet(state, place.game, move.text) : goTo(state, { ...place, at: 'bet' });
  }
  if (move.type === 'again') return goTo(state, { at: 'bet', played, game: place.round.game });
  const round = playRound(place.round, move);
  return round ? { state: { ...state, place: { ...place, round } } } : NOT_NOW;
}
