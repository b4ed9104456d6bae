import type { GameId } from './moves';
import type { GameRules, PayoutStep } from './view';

export const OPENING_PURSE = 50;
export const RENT = 300;
/** The cards that Card Shark deals face down. */
export const ROW_LENGTH = 10;
export const TILE_COUNT = 12;
export const DIE_FACES = 6;

const TIMES = { triple: 3, double: 2, even: 1, nothing: 0 } as const;

function step(name: PayoutStep['name'], least: number, most: number): PayoutStep {
  const label = least === most ? `${least}` : `${least} ${most === least + 1 ? 'or' : 'to'} ${most}`;
  return { least, most, name, times: TIMES[name], label };
}

const STAKES = `Your stake leaves the purse when you bet. Even returns it, double returns twice as much, and triple three times as much.`;

export const RULES: Readonly<Record<GameId, GameRules>> = {
  'card-shark': {
    id: 'card-shark',
    title: 'Card Shark',
    paragraphs: [
      `One card lies face up, and ${ROW_LENGTH} lie face down. Guess whether each is higher or lower than the one before.`,
      'Aces are low, and an equal rank counts as a wrong guess. The round ends at your first wrong guess, or at the end of the row.',
      STAKES,
    ],
    scoreHeading: 'Right guesses',
    payouts: [step('triple', ROW_LENGTH, ROW_LENGTH), step('double', 7, 9), step('even', 5, 6), step('nothing', 0, 4)],
  },
  'shut-the-box': {
    id: 'shut-the-box',
    title: 'Shut the Box',
    paragraphs: [
      `Tiles 1 to ${TILE_COUNT} start up. Roll two dice, then turn down the tile of their sum, or the tile of either die, or the tiles of both.`,
      'You must move if you can. The round ends when a roll leaves you no move, or when every tile is down.',
      STAKES,
    ],
    scoreHeading: 'Tiles left up',
    payouts: [step('triple', 0, 0), step('double', 1, 2), step('even', 3, 6), step('nothing', 7, TILE_COUNT)],
  },
};

export function payoutFor(game: GameId, score: number): PayoutStep {
  const payout = RULES[game].payouts.find(({ least, most }) => least <= score && score <= most);
  if (!payout) throw new RangeError(`${RULES[game].title} has no score of ${score}.`);
  return payout;
}
