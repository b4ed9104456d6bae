import * as z from 'zod/mini';
import { GAME_NUMBERS } from './random';

export const GAME_NUMBER = z.int().check(z.gte(GAME_NUMBERS.least), z.lte(GAME_NUMBERS.most));

/** Plain digits, or digits in groups of three, perhaps after a number sign. */
const AS_WRITTEN = /^#?\s*(\d+|\d{1,3}([\s,.']\d{3})+)$/;

/** A game number as someone typed or pasted it. Null where the text is none. */
export function readGameNumber(text: string): number | null {
  const written = text.normalize('NFKC').trim();
  if (!AS_WRITTEN.test(written)) return null;
  return GAME_NUMBER.safeParse(Number(written.replace(/\D/g, ''))).data ?? null;
}

/** Today's Game, by the player's own calendar: 20270314 on 14 March 2027. */
export function numberOfDate(date: Date): number {
  return date.getFullYear() * 10_000 + (date.getMonth() + 1) * 100 + date.getDate();
}
