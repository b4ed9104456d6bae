// A screen has a `root`, and a `show(view, table)` that returns what should have the focus.
// The first child of the root is the felt, and the coach is put after it.
import type { NightMove } from '../../../src-shared/game-night/moves';
import type { NightView } from '../../../src-shared/game-night/view';
import type { Table } from '../../../src-shared/games/game';

export type NightTable = Table<NightView>;
export type ViewAt<Name extends NightView['screen']> = Extract<NightView, { screen: Name }>;

/** What the screens' buttons do. */
export interface Commands {
  readonly play: (move: NightMove) => unknown;
  readonly newNight: () => unknown;
  readonly leave: () => unknown;
}
