// JSON.parse gives values but no places. These find the lines, and run only where there is something to report.
import { printParseErrorCode, visit } from 'jsonc-parser';

export type Path = readonly PropertyKey[];

/** Deeper than any field of the file. */
const MAX_DEPTH = 5;
/** More values than the largest sound file has. */
const MAX_VALUES = 200_000;

class Enough extends Error {}

/** Visits until a visitor has had enough, or the nesting is too deep for the parser, which recurses. */
function visitUntilEnough(text: string, visitor: Parameters<typeof visit>[1]): void {
  try {
    visit(text, visitor, { disallowComments: true });
  } catch (error) {
    if (!(error instanceof Enough || error instanceof RangeError)) throw error;
  }
}

export function firstSyntaxError(text: string): { line: number; cause: string } {
  let found = { line: 1, cause: 'it is nested too deeply' };
  visitUntilEnough(text, {
    onError(code, _offset, _length, line, character) {
      const words = printParseErrorCode(code).replace(/\B[A-Z]/g, ' $&');
      found = { line: line + 1, cause: `${words.toLowerCase()} at character ${character + 1}` };
      throw new Enough();
    },
  });
  return found;
}

/** Gives the line of the value at a path or, where there is none, of the nearest that would hold it. */
export function lineFinder(text: string): (path: Path) => number {
  let lines: Map<string, number> | undefined;
  const index = (): Map<string, number> => {
    const found = new Map<string, number>();
    const note = (_offset: number, _length: number, line: number, _at: number, pathOf: () => Path): boolean => {
      const path = pathOf();
      if (found.set(path.join('.'), line + 1).size > MAX_VALUES) throw new Enough();
      return path.length < MAX_DEPTH;
    };
    visitUntilEnough(text, {
      onObjectBegin: note,
      onArrayBegin: note,
      onLiteralValue: (_value, ...place) => void note(...place),
    });
    return found;
  };
  const lineOf = (path: Path): number =>
    (lines ??= index()).get(path.join('.')) ?? (path.length > 0 ? lineOf(path.slice(0, -1)) : 1);
  return lineOf;
}
