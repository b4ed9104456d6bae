// An .xlsx workbook's cells, as text. read-excel-file has no limits of its own, so it is given only what is within ours.
import { Unzip, UnzipInflate, zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import type { Sheet } from '../../src-shared/crozzle/importing/types';
import { MEGABYTE } from './read-input';

const MAX_UNPACKED_MEGABYTES = 16;
/** The library fills in every empty cell above and to the left of a full one. */
const MAX_CELLS = 2_000_000;
/** Deflate expands a thousandfold at most, so the limit is never overrun by more than 4 MB. */
const CHUNK = 4096;

export class WorkbookTooLarge extends Error {
  constructor(fault: string) {
    super(`${fault}. Copy the words into a new workbook`);
  }
}

/** Counts the bytes as they come, since an archive can lie about its sizes. Pictures are left packed. */
function unpackXml(bytes: Uint8Array): Record<string, Buffer> {
  const parts: Record<string, Buffer> = {};
  let size = 0;
  const archive = new Unzip((file) => {
    if (!/\.(?:xml|rels)$/.test(file.name)) return;
    const chunks: Uint8Array[] = [];
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      size += chunk.length;
      chunks.push(chunk);
      if (isLast) parts[file.name] = Buffer.concat(chunks);
    };
    file.start();
  });
  archive.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += CHUNK) {
    archive.push(bytes.subarray(at, at + CHUNK), at + CHUNK >= bytes.length);
    if (size > MAX_UNPACKED_MEGABYTES * MEGABYTE)
      throw new WorkbookTooLarge(`it unpacks to over ${MAX_UNPACKED_MEGABYTES} MB`);
  }
  return parts;
}

/** How many rows and cells the library would make of this part. */
function extentOf(xml: Buffer): number {
  let [lastRow, lastFullRow, lastFullColumn] = [0, 0, 0];
  for (const [tag] of xml.toString('latin1').matchAll(/<(?:\w+:)?(?:c|row)\s[^<>]*>/g)) {
    const [, letters = '', row = 0] = /\sr\s*=\s*["']([A-Z]*)([^"']*)/.exec(tag) ?? [];
    lastRow = Math.max(lastRow, Number(row));
    if (letters === '' || tag.endsWith('/>')) continue;
    const column = Array.from(letters).reduce((sum, letter) => 26 * sum + parseInt(letter, 36) - 9, 0);
    [lastFullRow, lastFullColumn] = [Math.max(lastFullRow, Number(row)), Math.max(lastFullColumn, column)];
  }
  return lastRow + lastFullRow * lastFullColumn;
}

/** A formula gives the value that was saved with it. */
function textOf(value: unknown): string {
  if (value instanceof Date) return value.toJSON()?.slice(0, 10) ?? '';
  if (typeof value === 'number') return String(Number(value.toPrecision(15)));
  if (typeof value === 'boolean') return value ? 'TRUE' : 'FALSE';
  return typeof value === 'string' ? value : '';
}

export async function readSheets(bytes: Uint8Array): Promise<Sheet[]> {
  const parts = unpackXml(bytes);
  const extent = Object.values(parts).reduce((sum, xml) => sum + extentOf(xml), 0);
  if (!(extent <= MAX_CELLS)) throw new WorkbookTooLarge('its sheets spread over more than 2,000,000 cells');
  const sheets = await readWorkbook(zipSync(parts, { level: 0 }).buffer);
  return sheets.map(({ sheet, data }) => ({ name: sheet, rows: data.map((row) => row.map(textOf)) }));
}
