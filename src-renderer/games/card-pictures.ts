import { cardName } from '../../src-shared/cards/deck';
import { main } from '../controls/bridge';
import type { Picture } from '../controls/picture-box';

async function urlIfSound(bytes: Uint8Array<ArrayBuffer> | null): Promise<string | null> {
  if (!bytes) return null;
  const blob = new Blob([bytes], { type: 'image/png' });
  // Unlike an <img>, this also refuses a file that was cut short.
  const decoded = await createImageBitmap(blob).catch(() => null);
  decoded?.close();
  return decoded && URL.createObjectURL(blob);
}

/** Fetches all the faces at once, so that no request gives a card away. Returns the picture of a card. */
export async function loadCardPictures(): Promise<(card: number) => Picture> {
  const urls = await Promise.all((await main.request('game:card-images')).map(urlIfSound));
  return (card) => ({ name: cardName(card), url: urls[card] ?? null });
}
