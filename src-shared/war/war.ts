import * as z from 'zod/mini';
import { cardName, cardValue, DECK_SIZE, shuffledDeck } from '../cards/deck';
import type { Counts, Game } from '../games/game';
import { generatorFor } from '../games/random';
import { plural } from '../plural';

export const HANDS_IN_DECK = DECK_SIZE / 2;

export const WAR_MOVE = z.literal('draw');
export type WarMove = z.infer<typeof WAR_MOVE>;

export interface WarState {
  readonly deck: readonly number[];
  readonly handsDealt: number;
}

export type Winner = 'computer' | 'player' | 'tie';

export interface Hand {
  readonly computer: number;
  readonly player: number;
  readonly winner: Winner;
}

export interface WarView {
  readonly lastHand: Hand | null;
  readonly wins: Readonly<Record<Winner, number>>;
  readonly handsDealt: number;
  /** Who won the game, and by how much. Null until the deck has been dealt. */
  readonly result: string | null;
}

export const HAND_STATUS: Readonly<Record<Winner, string>> = {
  computer: 'Computer Wins',
  player: 'Player Wins',
  tie: 'Tie',
};

export const DECK_DEALT = 'The entire deck has been dealt!';

const STATE = z.object({
  deck: z.array(z.int().check(z.gte(0), z.lt(DECK_SIZE))).check(
    z.length(DECK_SIZE),
    z.refine((deck) => new Set(deck).size === deck.length),
  ),
  handsDealt: z.int().check(z.gte(0), z.lte(HANDS_IN_DECK)),
});

const STATISTICS = {
  'games-player': 'Games won',
  'games-computer': 'Games lost',
  'games-tie': 'Games drawn',
  'games-abandoned': 'Games abandoned',
  'hands-player': 'Hands won',
  'hands-computer': 'Hands lost',
  'hands-tie': 'Hands tied',
};

function higherOf(computer: number, player: number): Winner {
  if (computer === player) return 'tie';
  return computer > player ? 'computer' : 'player';
}

function handsOf({ deck, handsDealt }: WarState): Hand[] {
  return Array.from({ length: handsDealt }, (_, hand) => {
    const [computer = 0, player = 0] = deck.slice(2 * hand);
    return { computer, player, winner: higherOf(cardValue(computer), cardValue(player)) };
  });
}

function resultOf({ computer, player }: WarView['wins']): string {
  const winner = higherOf(computer, player);
  if (winner === 'tie') return 'The game is a draw.';
  return `The ${winner} won by ${plural(Math.abs(computer - player), 'hand')}.`;
}

function isOver(state: WarState): boolean {
  return state.handsDealt === HANDS_IN_DECK;
}

function view(state: WarState): WarView {
  const hands = handsOf(state);
  const wins = { computer: 0, player: 0, tie: 0 };
  for (const { winner } of hands) wins[winner]++;
  const result = isOver(state) ? resultOf(wins) : null;
  return { lastHand: hands.at(-1) ?? null, wins, handsDealt: state.handsDealt, result };
}

export function describeHand({ computer, player, winner }: Hand): string {
  return `Computer: ${cardName(computer)}. Player: ${cardName(player)}. ${HAND_STATUS[winner]}.`;
}

function standing(state: WarState): string | null {
  if (state.handsDealt === 0 || isOver(state)) return null;
  const { computer, player } = view(state).wins;
  return `Hand ${state.handsDealt} of ${HANDS_IN_DECK}: you ${player}, computer ${computer}`;
}

function count(_before: WarState, after: WarState): Counts {
  const { lastHand, wins } = view(after);
  return {
    ...(lastHand && { [`hands-${lastHand.winner}`]: 1 }),
    ...(isOver(after) && { [`games-${higherOf(wins.computer, wins.player)}`]: 1 }),
  };
}

function winningLead(state: WarState): number | null {
  const { computer, player } = view(state).wins;
  return isOver(state) && player > computer ? player - computer : null;
}

export const war: Game<WarState, WarMove, WarView> = {
  schema: STATE,
  start: (gameNumber) => ({ deck: shuffledDeck(generatorFor(gameNumber)), handsDealt: 0 }),
  play: (state) =>
    isOver(state) ? { refusal: DECK_DEALT } : { state: { ...state, handsDealt: state.handsDealt + 1 } },
  view,
  history: (state) => handsOf(state).map(describeHand),
  standing,
  isOver,
  count,
  countAbandoned: () => ({ 'games-abandoned': 1 }),
  statistics: STATISTICS,
  aim: { label: 'Widest win, in hands', scoreOf: winningLead, beats: (score, best) => score > best },
  options: {},
};
