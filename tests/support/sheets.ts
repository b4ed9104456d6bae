// Worksheets to lay out, and a font of known widths to lay them out in.
import { crosswordOf, type Entry } from '../../src-shared/crozzle/crossword';
import { answersOf } from '../../src-shared/crozzle/letters';
import type { Measure, Role, Sheet } from '../../src-shared/crozzle/sheet/sheet';
import { defaultInstruction, type Worksheet } from '../../src-shared/crozzle/sheet/worksheet';

/** Letters differ in width as much as in a real font. */
export const measure: Measure = (text, bold) => {
  const widthOf = (letter: string) =>
    /[ il.,\u00A0]/.test(letter) ? 0.27 : /[WЖ\u2E80-\uFFFF]/.test(letter) ? 1 : 0.56;
  return Array.from(text, widthOf).reduce((sum, width) => sum + width, 0) * (bold ? 1.1 : 1);
};

/** From each word as typed to its clue. */
export function entriesOf(clues: Record<string, string | null>): Entry[] {
  const spellings = answersOf(Object.keys(clues)) as { answer: string }[];
  return Object.entries(clues).map(([text, clue], at) => ({ text, clue, answer: spellings[at].answer }));
}

export function worksheetOf(
  cells: readonly string[],
  entries: Entry[],
  options: Partial<Worksheet> & { title?: string } = {},
): Worksheet {
  const { title = 'Names', kind = 'crossword', ...rest } = options;
  const crossword = crosswordOf(title, cells, entries);
  return { crossword, kind, instruction: defaultInstruction(kind), nameLine: false, wordBank: false, ...rest };
}

export function labelsOf({ pages }: Pick<Sheet, 'pages'>, ...roles: Role[]) {
  const all = pages.flatMap(({ grid, labels }) => [...(grid?.labels ?? []), ...labels]);
  return all.filter(({ role }) => roles.length === 0 || roles.includes(role));
}

export function textsOf(sheet: Pick<Sheet, 'pages'>, ...roles: Role[]) {
  return labelsOf(sheet, ...roles).map(({ text }) => text);
}
