// The script of an exported HTML file. scripts/web-page.mjs bundles it, and src-main/files/write-html.ts embeds it.
import { PUZZLE_ID, scramble, type KeyedPuzzle } from '../../src-shared/crozzle/playing/web-page';
import { createPlayer } from '../player/player';
import './page.css';

function readPuzzle(): KeyedPuzzle {
  const packed = atob(document.getElementById(PUZZLE_ID)?.textContent ?? '');
  const bytes = Uint8Array.from(packed, (byte) => byte.charCodeAt(0));
  return JSON.parse(new TextDecoder().decode(scramble(bytes))) as KeyedPuzzle;
}

/** A browser may refuse storage, or have none left. The puzzle can be solved all the same. */
function ifAllowed(useStorage: () => unknown): unknown {
  try {
    return useStorage();
  } catch {
    return null;
  }
}

/** An iPhone's keyboard covers the page without making it shorter, so the page keeps to the part that shows. */
function keepAboveKeyboard(viewport: VisualViewport): void {
  const follow = (): void => {
    // Zooming with two fingers also shrinks that part, and should only magnify.
    const isMagnified = viewport.scale > 1.01;
    document.body.style.setProperty('--shown-top', isMagnified ? null : `${viewport.offsetTop}px`);
    document.body.style.setProperty('--shown-height', isMagnified ? null : `${viewport.height}px`);
  };
  viewport.addEventListener('resize', follow);
  viewport.addEventListener('scroll', follow);
}

const { key, playable } = readPuzzle();
const item = `parlour:${key}`;
const stored = (): unknown => ifAllowed(() => JSON.parse(localStorage.getItem(item) ?? 'null'));
const player = createPlayer(playable, stored(), (progress) =>
  ifAllowed(() => localStorage.setItem(item, JSON.stringify(progress))),
);
// The file may be open in two tabs, and one tap in the older must not undo the work in the other.
addEventListener('storage', (event) => event.key === item && player.resume(stored()));
document.body.prepend(player.element);
if (visualViewport) keepAboveKeyboard(visualViewport);
// On a phone, the keyboard would hide the title and the instruction before they were read.
if (!matchMedia('(pointer: coarse)').matches) player.focus();
