import * as z from 'zod/mini';
export declare const GAME_NUMBER: z.ZodMiniInt;
/** A game number as someone typed or pasted it. Null where the text is none. */
export declare function readGameNumber(text: string): number | null;
