import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Resvg } from '@resvg/resvg-js';

/** Relative to the project's folder, where every build runs. */
export const iconSource = join('assets', 'icon.svg');

/**
 * @param {number} pixels the length of a side
 * @returns {Buffer} a PNG
 */
export function renderIcon(pixels) {
  const image = new Resvg(readFileSync(iconSource), {
    fitTo: { mode: 'width', value: pixels },
    font: { loadSystemFonts: false },
  });
  return image.render().asPng();
}
