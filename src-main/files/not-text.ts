/** What people open by mistake, each known by its first bytes, in hexadecimal. */
const FORMATS: readonly (readonly [RegExp, string])[] = [
  [/^(504b0304|d0cf11e0)/, 'a workbook, a document or an archive'],
  [/^255044462d/, 'a PDF'],
  [/^(89504e47|ffd8ff|474946383[79]61|52494646.{8}57454250)/, 'a picture'],
  [/^7b5c727466/, 'a rich text document'],
];

/** Says what a file is instead of plain text, or null where it is plain text. */
export function describeNonText(bytes: Buffer, decoded: string): string | null {
  const opening = bytes.toString('hex', 0, 12);
  const format = FORMATS.find(([signature]) => signature.test(opening));
  if (format) return `it is ${format[1]}, not plain text`;
  return decoded.includes('\0') ? 'it is not plain text' : null;
}
