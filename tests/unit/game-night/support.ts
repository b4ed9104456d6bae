import { CARD_NAMES } from '../../../src-shared/cards/deck';
import type { GameId, NightMove } from '../../../src-shared/game-night/moves';
import { gameNight, type NightState } from '../../../src-shared/game-night/night';
import type { Roll } from '../../../src-shared/game-night/view';

export const HIGHER: NightMove = { type: 'guess', guess: 'higher' };
export const LOWER: NightMove = { type: 'guess', guess: 'lower' };
export const ROLL: NightMove = { type: 'roll' };
export const AGAIN: NightMove = { type: 'again' };
export const BACK: NightMove = { type: 'back' };
export const bet = (text: string | number): NightMove => ({ type: 'bet', text: String(text) });
export const turnDown = (...tiles: number[]): NightMove => ({ type: 'turn-down', tiles });
export const enter = (game: GameId): NightMove[] => [{ type: 'choose', game }, { type: 'continue' }];

export function after(state: NightState, ...moves: NightMove[]): NightState {
  return moves.reduce((before, move) => {
    const outcome = gameNight.play(before, move);
    if ('refusal' in outcome) throw new Error(`${JSON.stringify(move)}: ${outcome.refusal}`);
    return outcome.state;
  }, state);
}

export const viewAfter = (state: NightState, ...moves: NightMove[]) => gameNight.view(after(state, ...moves));

/** "A 7 7 K" as four different cards. */
export function cardsOf(ranks: string): number[] {
  const cards: number[] = [];
  for (const rank of ranks.split(' ')) {
    cards.push(CARD_NAMES.findIndex((name, card) => name.startsWith(rank) && !cards.includes(card)));
  }
  return cards;
}

export function dealt(ranks: string, stake = 10): NightState {
  const round = { game: 'card-shark', cards: cardsOf(ranks), guesses: [] } as const;
  return { ...gameNight.start(1), place: { at: 'round', played: 0, stake, round } };
}

/** A round with these rolls to come, such as "35 66", and double ones after them. */
export function withDice(rolls: string, stake = 10): NightState {
  const digits = rolls.replaceAll(' ', '').padEnd(24, '1');
  const dice = Array.from({ length: 12 }, (_, n): Roll => [Number(digits[2 * n]), Number(digits[2 * n + 1])]);
  const round = { game: 'shut-the-box', dice, rolls: 0, turned: [] } as const;
  return { ...gameNight.start(1), place: { at: 'round', played: 0, stake, round } };
}
