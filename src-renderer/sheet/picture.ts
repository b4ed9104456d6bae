import type { Page, Sheet } from '../../src-shared/crozzle/sheet/sheet';
import { drawPage, withMargin } from './draw';

const MARGIN = 18;
/** 216 dots to the inch. */
const PIXELS_A_POINT = 3;
/** Keeps the picture of the largest grid within what other programs open. */
const LONGEST_SIDE = 8000;

async function imageOf(svg: SVGSVGElement): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([new XMLSerializer().serializeToString(svg)], { type: 'image/svg+xml' }));
  // A hidden window draws no frames, and `decode` waits for one.
  await new Promise((resolve, reject) => {
    image.addEventListener('load', resolve);
    image.addEventListener('error', () => reject(new Error('The drawing could not be loaded.')));
  });
  return image;
}

/** A PNG from a canvas in memory. Capturing the window would need a GPU, and a screen as large as the picture. */
export async function pictureOf(sheet: Sheet, page: Page): Promise<Uint8Array<ArrayBuffer>> {
  const { width, height } = withMargin(sheet, MARGIN);
  const scale = Math.min(PIXELS_A_POINT, LONGEST_SIDE / Math.max(width, height));
  const canvas = document.createElement('canvas');
  canvas.width = Math.round(width * scale);
  canvas.height = Math.round(height * scale);
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('There is not enough memory for the picture.');
  context.fillStyle = '#fff';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(await imageOf(drawPage(sheet, page, MARGIN)), 0, 0, canvas.width, canvas.height);
  // `toBlob` waits for idle time, which a hidden window is slow to give.
  const [, base64 = ''] = canvas.toDataURL('image/png').split(',');
  return Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
}
