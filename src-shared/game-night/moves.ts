import * as z from 'zod/mini';

/** The option that rolls the dice and makes forced moves for the player. */
export const AUTO_PLAY = 'auto-play';

export const GAME_ID = z.enum(['card-shark', 'shut-the-box']);
export const GUESS = z.enum(['higher', 'lower']);

export const NIGHT_MOVE = z.discriminatedUnion('type', [
  /** From the menu to a game's rules. */
  z.object({ type: z.literal('choose'), game: GAME_ID }),
  /** From the rules to the bet. */
  z.object({ type: z.literal('continue') }),
  /** The text as typed: the rules say what is wrong with it. */
  z.object({ type: z.literal('bet'), text: z.string() }),
  z.object({ type: z.literal('guess'), guess: GUESS }),
  z.object({ type: z.literal('roll') }),
  z.object({ type: z.literal('turn-down'), tiles: z.readonly(z.array(z.int())) }),
  /** From a result to the next bet. */
  z.object({ type: z.literal('again') }),
  /** To the menu, from the rules, the bet or a result. */
  z.object({ type: z.literal('back') }),
]);

export type GameId = z.infer<typeof GAME_ID>;
export type Guess = z.infer<typeof GUESS>;
export type NightMove = z.infer<typeof NIGHT_MOVE>;
