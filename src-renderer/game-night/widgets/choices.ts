import { sameTiles } from '../../../src-shared/game-night/shut-the-box';
import type { Tiles } from '../../../src-shared/game-night/view';
import { tilesInWords } from '../../../src-shared/game-night/words';
import type { Commands } from '../screens/screen';
import { actionButton } from './action-row';
import { tileAt, type Box } from './box';

interface Choice {
  readonly tiles: Tiles;
  readonly button: HTMLButtonElement;
}

/**
 * The moves that a roll offers, as buttons and as tiles to click. The focus follows the pointer and the lifted tiles
 * follow the focus, so they show what both a click and Enter would do.
 */
export class Choices {
  /** Called with what to do next when a tile has been picked, and with null when it has been put back. */
  onPick: (advice: string | null) => void = () => {};
  readonly #box: Box;
  readonly #play: Commands['play'];
  #choices: readonly Choice[] = [];
  /** A tile that has been clicked, and may go down alone or with the other die's. */
  #picked: number | null = null;
  #pointer: { x: number; y: number } | null = null;
  #pointed: HTMLButtonElement | undefined;

  constructor(box: Box, play: Commands['play']) {
    this.#box = box;
    this.#play = play;
    box.root.addEventListener('click', ({ target }) => target instanceof Element && this.#click(target));
    document.addEventListener('keydown', ({ key }) => key === 'Escape' && this.#picked !== null && this.#pick(null));
    document.documentElement.addEventListener('pointerleave', () => (this.#pointer = null));
    const follow = ({ x, y }: PointerEvent): void => {
      this.#pointer = { x, y };
      this.findPointed()?.focus();
    };
    document.addEventListener('pointermove', follow);
    document.addEventListener('pointerdown', follow);
    // A button may also come to a pointer that has never moved. Tiles are left out: they move with the focus.
    document.addEventListener('pointerover', (event) => {
      if (event.target instanceof HTMLButtonElement && event.target !== this.#pointed) follow(event);
    });
  }

  /** The button of the move that the pointer rests on. Buttons can appear under a pointer that is still. */
  findPointed(): HTMLButtonElement | undefined {
    if (!this.#pointer || this.#choices.length === 0) return undefined;
    const part = document.elementFromPoint(this.#pointer.x, this.#pointer.y);
    this.#pointed = part ? this.#choiceAt(part)?.button : undefined;
    return this.#pointed;
  }

  /** Returns a button for each move, which its number presses too. */
  offer(moves: readonly Tiles[]): HTMLButtonElement[] {
    this.#picked = null;
    this.#choices = moves.map((tiles, place) => {
      const turnDown = (): unknown => this.#play({ type: 'turn-down', tiles });
      const button = actionButton(`Turn down ${tilesInWords(tiles)}`, turnDown, String(place + 1));
      button.addEventListener('focus', () => this.#box.mark('lifted', tiles));
      return { tiles, button };
    });
    return this.#choices.map(({ button }) => button);
  }

  #choiceAt(part: Element): Choice | undefined {
    const tile = tileAt(part);
    if (tile === null) return this.#choices.find(({ button }) => button.contains(part));
    const choiceOf = (wanted: Tiles): Choice | undefined => this.#choices.find(({ tiles }) => sameTiles(tiles, wanted));
    return (this.#picked === null ? undefined : choiceOf([this.#picked, tile])) ?? choiceOf([tile]);
  }

  #partnerOf(tile: number): number | undefined {
    return this.#choices
      .find(({ tiles }) => tiles.length > 1 && tiles.includes(tile))
      ?.tiles.find((other) => other !== tile);
  }

  #click(part: Element): void {
    const [tile, choice] = [tileAt(part), this.#choiceAt(part)];
    if (tile === null || !choice) return;
    if (this.#picked === null && this.#partnerOf(tile) !== undefined) this.#pick(tile);
    else choice.button.click();
  }

  #pick(tile: number | null): void {
    this.#picked = tile;
    this.#box.mark('picked', tile === null ? [] : [tile]);
    this.onPick(
      tile === null ? null : `Click ${this.#partnerOf(tile)} to turn down both, or ${tile} again for it alone.`,
    );
  }
}
