import { readFile } from 'node:fs/promises';
import { CARD_IMAGES } from '../../../../src-shared/cards/deck';
import type { Reply } from '../../../../src-shared/ipc';
import { assetFile } from '../../shell/locations';

export function readCardImages(): Promise<Reply<'game:card-images'>> {
  return Promise.all(CARD_IMAGES.map((name) => readFile(assetFile('cards', name)).catch(() => null)));
}
