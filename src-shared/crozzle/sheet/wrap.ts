// Users' text, broken into lines.

/** They would break a line, turn its neighbours round, or be refused in a picture's XML. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Noncharacter_Code_Point}\u202A-\u202E\u2066-\u2069]/gu;
/** After a space, and after a dash or a slash within a word. */
const BREAK = /(?<= )|(?<=\p{L}[\p{Dash}/])(?=\p{L})/u;
/** These put no spaces between words. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
const OPENING = /[\p{Ps}\p{Pi}]/u;
const HOLDS_THE_NEXT = /[\p{Ps}\p{Pi}\u00A0]$/u;

const WORDS = new Intl.Segmenter('en', { granularity: 'word' });
const GRAPHEMES = new Intl.Segmenter('en', { granularity: 'grapheme' });

export function printable(text: string): string {
  return text.replace(UNPRINTABLE, ' ').replace(/ +/g, ' ').trim();
}

/** Punctuation stays with its word, so that no line starts with a stop or ends with an opening bracket. */
function wordsOf(text: string): string[] {
  const words: string[] = [];
  for (const { segment, isWordLike } of WORDS.segment(text)) {
    const last = words.at(-1);
    const mayStartLine = isWordLike || OPENING.test(segment);
    if (last === undefined || (mayStartLine && !HOLDS_THE_NEXT.test(last))) words.push(segment);
    else words[words.length - 1] = last + segment;
  }
  return words;
}

/** Breaks between words where it can, and within one that is wider than a line. There is always a line. */
export function wrap(text: string, width: number, widthOf: (text: string) => number): string[] {
  const pieces = printable(text)
    .split(BREAK)
    .flatMap((piece) => (UNSPACED.test(piece) ? wordsOf(piece) : [piece]))
    .flatMap((piece) =>
      widthOf(piece.trimEnd()) > width ? Array.from(GRAPHEMES.segment(piece), ({ segment }) => segment) : [piece],
    );
  const lines: string[] = [];
  let [line, used] = ['', 0];
  for (const piece of pieces) {
    const word = piece.trimEnd();
    if (line !== '' && word !== '' && used + widthOf(word) > width) {
      lines.push(line.trimEnd());
      [line, used] = ['', 0];
    }
    line += piece;
    used += widthOf(piece);
  }
  return [...lines, line.trimEnd()];
}
