// The form keeps the time, so nothing is played while it is closed, and each move is saved like any other.
import type { NightMove } from '../../src-shared/game-night/moves';
import type { NightView } from '../../src-shared/game-night/view';

/** Long enough to see the tiles turn before a roll, and to read the dice before a forced move. */
const PAUSES_MS = { roll: 700, 'turn-down': 1100 } as const;

type ForcedMove = Extract<NightMove, { type: keyof typeof PAUSES_MS }>;

function forcedMove(view: NightView): ForcedMove | null {
  if (view.screen !== 'play' || view.round.game !== 'shut-the-box') return null;
  const [tiles, another] = view.round.choices;
  if (!tiles) return { type: 'roll' };
  return another ? null : { type: 'turn-down', tiles };
}

/** Returns the function to call with each view, or with null while the option is off. */
export function autoPlayer(play: (move: NightMove) => unknown): (view: NightView | null) => void {
  let timer: number | undefined;

  return function follow(view) {
    clearTimeout(timer);
    const move = view && forcedMove(view);
    if (!move) return;
    // The round waits while a dialog hides it.
    const act = (): unknown => (document.querySelector('dialog:modal') ? follow(view) : play(move));
    timer = window.setTimeout(act, PAUSES_MS[move.type]);
  };
}
