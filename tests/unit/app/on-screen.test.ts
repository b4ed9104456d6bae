import fc from 'fast-check';
import { expect, test } from 'vitest';
import { onScreen } from '../../../src-main/app/shell/on-screen';

const at = (x: number, y: number, width = 600, height = 400) => ({ x, y, width, height });
const laptop = at(0, 30, 1280, 770);
const monitor = at(1280, 0, 1920, 1080);

test.each([
  ['on one screen', at(1500, 100)],
  ['across two screens', at(1000, 100)],
  ['snapped to an edge', at(-7, 30, 654, 777)],
])('a window %s stays', (_, window) => {
  expect(onScreen(window, [laptop, monitor])).toEqual(window);
});

test.each([
  ['on a monitor that has gone', at(2000, 100), at(680, 100)],
  ['half on a monitor that has gone', at(1000, 100), at(680, 100)],
  ['with its title under a panel', at(100, 0), at(100, 30)],
  ['up and to the left', at(-3000, -900), at(0, 30)],
  ['larger than the screen', at(1280, 0, 1920, 1080), laptop],
])('a window %s comes back', (_, window, expected) => {
  expect(onScreen(window, [laptop])).toEqual(expected);
});

test('a lost window goes to the nearest screen', () => {
  expect(onScreen(at(4000, 100), [laptop, monitor])).toEqual(at(2600, 100));
});

test('with no screen at all, a window stays', () => {
  expect(onScreen(at(5, 5), [])).toEqual(at(5, 5));
});

test('any window ends with its title on a screen, no larger, and then stays', () => {
  const position = fc.integer({ min: -4000, max: 4000 });
  const length = fc.integer({ min: 200, max: 4000 });
  const rectangle = fc.record({ x: position, y: position, width: length, height: length });
  const property = fc.property(rectangle, fc.array(rectangle, { minLength: 1, maxLength: 3 }), (window, screens) => {
    const placed = onScreen(window, screens);
    const [x, y] = [placed.x + 8, placed.y + 8];
    expect(screens.some((s) => x >= s.x && x <= s.x + s.width && y >= s.y && y <= s.y + s.height)).toBe(true);
    expect(placed.width <= window.width && placed.height <= window.height).toBe(true);
    expect(onScreen(placed, screens)).toEqual(placed);
  });
  fc.assert(property, { seed: 1 });
});
