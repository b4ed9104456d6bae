import * as z from 'zod/mini';
export declare const GAME_ID: z.ZodMiniEnum<{
  'card-shark': 'card-shark';
  'shut-the-box': 'shut-the-box';
}>;
export declare const GUESS: z.ZodMiniEnum<{
  higher: 'higher';
  lower: 'lower';
}>;
export declare const NIGHT_MOVE: z.ZodMiniDiscriminatedUnion<
  [
    z.ZodMiniObject<
      {
        type: z.ZodMiniLiteral<'choose'>;
        game: z.ZodMiniEnum<{
          'card-shark': 'card-shark';
          'shut-the-box': 'shut-the-box';
        }>;
      },
      z.core.$strip
    >,
    z.ZodMiniObject<
      {
        type: z.ZodMiniLiteral<'continue'>;
      },
      z.core.$strip
    >,
    z.ZodMiniObject<
      {
        type: z.ZodMiniLiteral<'bet'>;
        text: z.ZodMiniString<string>;
      },
      z.core.$strip
    >,
    z.ZodMiniObject<
      {
        type: z.ZodMiniLiteral<'guess'>;
        guess: z.ZodMiniEnum<{
          higher: 'higher';
          lower: 'lower';
        }>;
      },
      z.core.$strip
    >,
    z.ZodMiniObject<
      {
        type: z.ZodMiniLiteral<'roll'>;
      },
      z.core.$strip
    >,
    z.ZodMiniObject<
      {
        type: z.ZodMiniLiteral<'turn-down'>;
        tiles: z.ZodMiniReadonly<z.ZodMiniArray<z.ZodMiniInt>>;
      },
      z.core.$strip
    >,
    z.ZodMiniObject<
      {
        type: z.ZodMiniLiteral<'again'>;
      },
      z.core.$strip
    >,
    z.ZodMiniObject<
      {
        type: z.ZodMiniLiteral<'back'>;
      },
      z.core.$strip
    >,
  ],
  'type'
>;
export type GameId = z.infer<typeof GAME_ID>;
export type Guess = z.infer<typeof GUESS>;
export type NightMove = z.infer<typeof NIGHT_MOVE>;
