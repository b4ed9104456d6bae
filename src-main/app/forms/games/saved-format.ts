import * as z from 'zod/mini';
import { COACH, FOOTINGS } from '../../../../src-shared/games/game';
import { GAME_NUMBER } from '../../../../src-shared/games/game-number';
import { hasBegun, NO_COUNTS, optionsOfNewPlayer, type Ledger, type Rules } from '../../../../src-shared/games/ledger';
import type { StoreFormat } from '../../../files/store';

const COUNTS = z.record(z.string(), z.number());

type Version1<State> = Pick<Ledger<State>, 'gameNumber' | 'state' | 'options'> & { counts: z.infer<typeof COUNTS> };

/** Version 1 had one set of totals, and noted neither replays nor the coach. Whoever has played keeps their options. */
function fromVersion1<State>(
  game: Rules<State>,
  { gameNumber, state, counts, options }: Version1<State>,
): Ledger<State> {
  const isBegun = hasBegun(game, state);
  const isNewPlayer = !isBegun && Object.keys(counts).length === 0;
  const uncoached = isBegun ? 'unverified' : 'regular';
  return {
    gameNumber,
    state,
    footing: options.includes(COACH) ? 'coached' : uncoached,
    options: isNewPlayer ? [...options, ...optionsOfNewPlayer(game)] : options,
    counts: { ...NO_COUNTS, regular: counts },
    best: null,
    played: isBegun ? [gameNumber] : [],
  };
}

export function savedFormat<State>(path: string, game: Rules<State>): StoreFormat<Ledger<State>> {
  const table = { gameNumber: GAME_NUMBER, state: game.schema, options: z.readonly(z.array(z.string())) };
  return {
    path,
    version: 2,
    schema: z.object({
      ...table,
      footing: z.enum(FOOTINGS),
      counts: z.object({ regular: COUNTS, replayed: COUNTS, coached: COUNTS }),
      best: z.nullable(z.object({ score: z.int().check(z.gte(1)), gameNumber: GAME_NUMBER })),
      played: z.array(GAME_NUMBER),
    }),
    migrations: {
      1: z.pipe(
        z.object({ ...table, counts: COUNTS }),
        z.transform((saved: Version1<State>) => fromVersion1(game, saved)),
      ),
    },
  };
}
