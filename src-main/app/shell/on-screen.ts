export interface Rectangle {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** A window that is snapped to a screen's edge overhangs it by its invisible border. */
const BORDER_PIXELS = 8;

function hasCornersOn(screens: readonly Rectangle[], { x, y, width, height }: Rectangle): boolean {
  const isVisible = (across: number, down: number): boolean =>
    screens.some((s) => across >= s.x && across <= s.x + s.width && down >= s.y && down <= s.y + s.height);
  return [x + BORDER_PIXELS, x + width - BORDER_PIXELS].every(
    (across) => isVisible(across, y + BORDER_PIXELS) && isVisible(across, y + height - BORDER_PIXELS),
  );
}

function movedInto(screen: Rectangle, window: Rectangle): Rectangle {
  const width = Math.min(window.width, screen.width);
  const height = Math.min(window.height, screen.height);
  return {
    x: Math.min(Math.max(window.x, screen.x), screen.x + screen.width - width),
    y: Math.min(Math.max(window.y, screen.y), screen.y + screen.height - height),
    width,
    height,
  };
}

function difference(a: Rectangle, b: Rectangle): number {
  return Math.hypot(a.x - b.x, a.y - b.y, a.width - b.width, a.height - b.height);
}

/** Leaves a window that is in view where it is. Any other goes onto the screen that changes it least. */
export function onScreen(window: Rectangle, screens: readonly Rectangle[]): Rectangle {
  if (hasCornersOn(screens, window)) return window;
  const choices = screens.map((screen) => movedInto(screen, window));
  return choices.toSorted((a, b) => difference(a, window) - difference(b, window))[0] ?? window;
}

/** At least this large, about the same centre. */
export function grownTo(window: Rectangle, leastWidth: number, leastHeight: number): Rectangle {
  const [width, height] = [Math.max(window.width, leastWidth), Math.max(window.height, leastHeight)];
  return {
    x: window.x - Math.round((width - window.width) / 2),
    y: window.y - Math.round((height - window.height) / 2),
    width,
    height,
  };
}
