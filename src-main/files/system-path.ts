// On Linux a name is any bytes, and old archives unpack to names that are not UTF-8. Node would turn such bytes into
// U+FFFD, and the name would lead nowhere. As in Python's "surrogateescape", byte 0xE9 is kept in a string as U+DCE9.
import { isUtf8 } from 'node:buffer';

const ESCAPE_BASE = 0xdc00;
const ESCAPED_BYTE = /([\udc80-\udcff])/gu;
const UTF8_LENGTHS = [1, 2, 3, 4];

const byteOf = (escaped: string): number => escaped.charCodeAt(0) - ESCAPE_BASE;

export function pathFromBytes(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  let path = '';
  for (let at = 0; at < bytes.length;) {
    const length = UTF8_LENGTHS.find((count) => isUtf8(bytes.subarray(at, at + count)));
    path += length ? bytes.toString('utf8', at, at + length) : String.fromCharCode(ESCAPE_BASE + bytes.readUInt8(at));
    at += length ?? 1;
  }
  return path;
}

export function hasRawBytes(path: string): boolean {
  return path.search(ESCAPED_BYTE) >= 0;
}

/** The path as `node:fs` must be given it. */
export function systemPath(path: string): string | Buffer {
  if (!hasRawBytes(path)) return path;
  const parts = path.split(ESCAPED_BYTE);
  return Buffer.concat(parts.map((part, index) => (index % 2 === 1 ? Buffer.of(byteOf(part)) : Buffer.from(part))));
}

/** For people, as in `caf\xE9.txt`. Which letter the byte meant cannot be known. */
export function spellRawBytes(path: string): string {
  return path.replace(ESCAPED_BYTE, (escaped) => `\\x${byteOf(escaped).toString(16).toUpperCase()}`);
}
