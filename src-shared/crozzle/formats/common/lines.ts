export const LINE_END = /\r\n|\n|\r/;

/** A decoder drops one mark, but a file that was saved twice over can have more. */
export function withoutByteOrderMark(text: string): string {
  return text.replace(/^\uFEFF+/, '');
}

/** One line at a time, as a file can hold millions. A final line end starts no new line. */
export function* linesOf(text: string): Generator<string, void> {
  const lineEnd = new RegExp(LINE_END, 'g');
  let start = 0;
  while (start < text.length) {
    const found = lineEnd.exec(text);
    yield text.slice(start, found?.index);
    start = found ? lineEnd.lastIndex : text.length;
  }
}
