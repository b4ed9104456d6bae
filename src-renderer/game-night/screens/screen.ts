// A screen has a `root`, and a `show(view)` that returns the control which should have the focus.
import type { NightMove } from '../../../src-shared/game-night/moves';
import type { NightView } from '../../../src-shared/game-night/view';

export type ViewAt<Name extends NightView['screen']> = Extract<NightView, { screen: Name }>;

/** What the screens' buttons do. */
export interface Commands {
  readonly play: (move: NightMove) => unknown;
  readonly newNight: () => unknown;
  readonly askForNewNight: () => unknown;
  readonly leave: () => unknown;
}
