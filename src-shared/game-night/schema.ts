import * as z from 'zod/mini';
import { DECK_SIZE } from '../cards/deck';
import { GAME_NUMBERS } from '../games/random';
import { GAME_ID, GUESS } from './moves';
import { replay, unwind, type Round } from './round';
import { DIE_FACES, OPENING_PURSE, ROW_LENGTH, RULES, TILE_COUNT } from './rules';
import { endingAt, netOf, type NightState, type Result } from './state';

const between = (least: number, most: number): z.ZodMiniType<number> => z.int().check(z.gte(least), z.lte(most));

const COUNT = z.int().check(z.gte(0));
const STAKE = z.int().check(z.gte(1));
const DIE = between(1, DIE_FACES);

const ROUND = z.discriminatedUnion('game', [
  z.object({
    game: z.literal('card-shark'),
    cards: z.array(between(0, DECK_SIZE - 1)).check(z.length(1 + ROW_LENGTH)),
    guesses: z.array(GUESS),
  }),
  z.object({
    game: z.literal('shut-the-box'),
    dice: z.array(z.tuple([DIE, DIE])).check(z.length(TILE_COUNT)),
    rolls: COUNT,
    turned: z.array(z.array(between(1, TILE_COUNT))),
  }),
]);

const SHAPE = z.object({
  gameNumber: between(GAME_NUMBERS.least, GAME_NUMBERS.most),
  results: z.array(z.object({ game: GAME_ID, stake: STAKE, score: COUNT })),
  place: z.discriminatedUnion('at', [
    z.object({ at: z.literal('menu'), played: COUNT }),
    z.object({ at: z.literal('rules'), played: z.literal(0), game: GAME_ID }),
    z.object({ at: z.literal('bet'), played: COUNT, game: GAME_ID }),
    z.object({ at: z.literal('round'), played: COUNT, stake: STAKE, round: ROUND }),
  ]),
});

function followsTheRules(round: Round): boolean {
  const wellDealt =
    round.game === 'card-shark'
      ? new Set(round.cards).size === round.cards.length
      : [0, 1].includes(round.rolls - round.turned.length);
  return wellDealt && replay(round).length === unwind(round).moves.length;
}

const hasPayout = ({ game, score }: Result): boolean => RULES[game].payouts.some(({ most }) => score <= most);

/** Whether the purse covered every stake, and the night did not go on past its end. */
function addsUp({ results, place }: NightState): boolean {
  let purse = OPENING_PURSE;
  for (const result of results) {
    if (result.stake > purse || !hasPayout(result)) return false;
    purse += netOf([result]);
    if (endingAt(purse)) return false;
  }
  return place.at !== 'round' || place.stake <= purse;
}

function sitsAtOneGame({ results, place }: NightState): boolean {
  if (place.played > results.length) return false;
  const games = new Set(results.slice(results.length - place.played).map(({ game }) => game));
  if (place.at !== 'menu') games.add(place.at === 'round' ? place.round.game : place.game);
  return games.size <= 1;
}

function isReachable(state: NightState): boolean {
  return addsUp(state) && sitsAtOneGame(state) && (state.place.at !== 'round' || followsTheRules(state.place.round));
}

// A pipe stops at a wrong shape, so the rules only ever see real cards and dice.
export const NIGHT_STATE: z.ZodMiniType<NightState> = z.pipe(
  SHAPE,
  z.custom<z.infer<typeof SHAPE>>().check(z.refine(isReachable, 'The rules cannot lead to this night.')),
);
