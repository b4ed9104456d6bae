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

export interface Line {
  /** From 1. */
  readonly number: number;
  readonly text: string;
}

const SEPARATOR_LINE = /^"?sep=[,;\t]"?[,;\t ]*$/i;

/** The lines that hold more than spaces and what a spreadsheet leaves, trimmed. */
export function* filledLinesOf(file: string): Generator<Line, void> {
  let number = 0;
  for (const line of linesOf(withoutByteOrderMark(file))) {
    number++;
    if (/[^\s,;]/.test(line) && !(number === 1 && SEPARATOR_LINE.test(line))) yield { number, text: line.trim() };
  }
}

/** Changes to a file's lines, by their numbers. */
export class LineEditor {
  readonly #lines: string[];
  readonly #lineEnd: string;
  readonly #replacements = new Map<number, readonly string[]>();

  constructor(file: string) {
    this.#lines = file.split(/(?<=\n|\r(?!\n))/);
    this.#lineEnd = LINE_END.exec(file)?.[0] ?? '\r\n';
  }

  get lastLine(): number {
    return this.#lines.length;
  }

  textOf(number: number): string {
    return (this.#lines[number - 1] ?? '').replace(LINE_END, '');
  }

  replace(number: number, texts: readonly string[]): void {
    this.#replacements.set(number, texts);
  }

  addAfter(number: number, texts: readonly string[]): void {
    this.replace(number, [...(this.#replacements.get(number) ?? [this.textOf(number)]), ...texts]);
  }

  /** Every other line keeps its own line end, and the file ends with one only if it did. */
  toString(): string {
    const edited = this.#lines.map((line, at) => {
      const end = LINE_END.exec(line)?.[0] ?? this.#lineEnd;
      const texts = this.#replacements.get(at + 1) ?? [this.textOf(at + 1)];
      return texts.map((text) => text + end).join('');
    });
    const text = edited.join('');
    return LINE_END.test(this.#lines.at(-1) ?? '') ? text : text.replace(/(?:\r\n|\n|\r)$/, '');
  }
}
