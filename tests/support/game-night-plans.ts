// Finds game numbers that suit a test, by playing the pure rules.
import { rankOf } from '../../src-shared/game-night/card-shark';
import { adviseChoices } from '../../src-shared/game-night/coach/shut-the-box';
import type { GameId, NightMove } from '../../src-shared/game-night/moves';
import { gameNight, type NightState } from '../../src-shared/game-night/night';
import type { RoundView } from '../../src-shared/game-night/view';

export interface Plan {
  gameNumber: number;
  moves: NightMove[];
}

export function after(state: NightState, move: NightMove) {
  const outcome = gameNight.play(state, move);
  if ('refusal' in outcome) throw new Error(outcome.refusal);
  return outcome.state;
}

export const sitDown = (game: GameId, stake: number): NightMove[] => [
  { type: 'choose', game },
  { type: 'continue' },
  { type: 'bet', text: String(stake) },
];

export function goodMove(round: RoundView): NightMove {
  if (round.game === 'card-shark')
    return { type: 'guess', guess: rankOf(round.cards.at(-1)!) > 7 ? 'lower' : 'higher' };
  const choice = adviseChoices(round).find(({ best }) => best);
  return choice ? { type: 'turn-down', tiles: choice.tiles } : { type: 'roll' };
}

type Wanted = [game: GameId, stake: number, payout: string];

function movesFor(gameNumber: number, rounds: Wanted[]) {
  let state = gameNight.start(gameNumber);
  const moves: NightMove[] = [];
  const make = (move: NightMove) => {
    moves.push(move);
    state = after(state, move);
  };
  for (const [index, [game, stake, payout]] of rounds.entries()) {
    if (index > 0) make({ type: 'back' });
    sitDown(game, stake).forEach(make);
    let view = gameNight.view(state);
    for (; view.screen === 'play'; view = gameNight.view(state)) make(goodMove(view.round));
    if (!('payout' in view) || view.payout.name !== payout) return null;
  }
  return moves;
}

/** The first night in which good play of these rounds brings these payouts. */
export function findNight(...rounds: Wanted[]): Plan {
  for (let gameNumber = 1; gameNumber < 100_000; gameNumber++) {
    const moves = movesFor(gameNumber, rounds);
    if (moves) return { gameNumber, moves };
  }
  throw new Error('No night goes like that.');
}
