// Renders Adrian Kennard's CC0 deck to assets/cards/x_of_y.png, unless the images are up to date.
import { mkdirSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { projectFolder } from './setup/run.mjs';

/** The package's bare name does not resolve in Node. */
const deckModule = import.meta.resolve('@letele/playing-cards/dist/index.esm.js');
const folder = join(projectFolder, 'assets', 'cards');

/** Sharp at 180 px wide on a 2x screen, and a whole number of pixels high. */
const widthPixels = 360;

const suits = ['clubs', 'diamonds', 'hearts', 'spades'];
const ranks = ['2', '3', '4', '5', '6', '7', '8', '9', '10', 'jack', 'queen', 'king', 'ace'];

const cards = suits.flatMap((suit) =>
  ranks.map((rank) => ({
    path: join(folder, `${rank}_of_${suit}.png`),
    component: suit.charAt(0).toUpperCase() + (rank === '10' ? rank : rank.charAt(0)),
  })),
);

/** @param {string} path */
function modified(path) {
  return statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

/**
 * The ace of spades carries a QR code, as its only white path, above two lines of a web address.
 * @param {string} svg
 */
function withoutAdvertisement(svg) {
  return svg.replace(/<path fill="#fff".*<\/text>/, '');
}

/** @param {typeof cards} wanted */
async function render(wanted) {
  const deck = await import(deckModule);
  const { Resvg } = await import('@resvg/resvg-js');
  const { createElement } = await import('react');
  const { renderToStaticMarkup } = await import('react-dom/server');

  mkdirSync(folder, { recursive: true });
  for (const { path, component } of wanted) {
    const svg = renderToStaticMarkup(createElement(deck[component]));
    const image = new Resvg(component === 'Sa' ? withoutAdvertisement(svg) : svg, {
      fitTo: { mode: 'width', value: widthPixels },
      font: { loadSystemFonts: false },
    });
    // Half an image, left by an interrupted build, would pass for an up-to-date one.
    const partial = `${path}.${process.pid}`;
    writeFileSync(partial, image.render().asPng());
    renameSync(partial, path);
  }
}

const sourcesModified = Math.max(...[import.meta.url, deckModule].map((url) => modified(fileURLToPath(url))));
const stale = cards.filter(({ path }) => modified(path) < sourcesModified);
if (stale.length > 0) await render(stale);
