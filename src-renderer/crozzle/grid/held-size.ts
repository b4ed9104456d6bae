/** A window's size in the screen's pixels is known only this nearly, since a page rounds its own. */
const ROUNDING_PIXELS = 8;

function screenSize(): { ratio: number; width: number; height: number } {
  return { ratio: devicePixelRatio, width: innerWidth * devicePixelRatio, height: innerHeight * devicePixelRatio };
}

/** Zooming the form in leaves a fitted grid less room. So that it does not shrink, its size on the screen is held. */
export class HeldSize {
  #before = screenSize();
  #screenPixels: number | null = null;

  /** The size of a cell now, given the one that it last had. Null unless the form has been zoomed in. */
  after(cellPixels: number): number | null {
    const [before, now] = [this.#before, screenSize()];
    const isResized = Math.hypot(now.width - before.width, now.height - before.height) > ROUNDING_PIXELS;
    if (isResized || now.ratio < before.ratio) this.release();
    else if (now.ratio > before.ratio) this.#screenPixels ??= cellPixels * before.ratio;
    this.#before = now;
    return this.#screenPixels && Math.ceil(this.#screenPixels / now.ratio);
  }

  release(): void {
    this.#screenPixels = null;
    this.#before = screenSize();
  }
}
