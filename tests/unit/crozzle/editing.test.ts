import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  apply,
  cellsOf,
  checkDocument,
  documentOf,
  hasSameGrid,
  textToSave,
} from '../../../src-shared/crozzle/document';
import type { CrozzleDocument, Edit } from '../../../src-shared/crozzle/document';
import { holdsWord } from '../../../src-shared/crozzle/editing/cells';
import { begin, record, redo, undo } from '../../../src-shared/crozzle/editing/history';
import { copiedText, pastedLetters, regionBetween } from '../../../src-shared/crozzle/editing/region';

const LIST = '10,5,6,HARD,BOOK,OPAL,CAT,BILL,FRED,JACK,JILL,JUDY,MARY,PAM';
const OPENED = documentOf({
  wordlist: LIST,
  grid: 'book\n p\ncat\n l\n\n',
});
const GRID = regionBetween({ row: 0, column: 0 }, { row: 4, column: 5 });
const BOOK = { text: 'BOOK', row: 0, column: 0, direction: 'across' } as const;

const rowsOf = (document: CrozzleDocument) => cellsOf(document).map((row) => row.trimEnd());
const typed = (document: CrozzleDocument, row: number, column: number, letter: string) =>
  apply(document, { kind: 'write', letters: [{ row, column, letter }] });

const written = fc.record({ row: fc.nat(4), column: fc.nat(5), letter: fc.constantFrom('A', 'O', ' ') });
const step = fc.integer({ min: -1, max: 1 });
const edits: fc.Arbitrary<Edit> = fc.oneof(
  fc.record({ kind: fc.constant('write'), letters: fc.array(written, { maxLength: 3 }) }),
  fc.record({ kind: fc.constant('move'), by: fc.record({ row: step, column: step }) }),
  fc.record({ kind: fc.constant('lock'), words: fc.subarray([...checkDocument(OPENED, false).placedWords]) }),
  fc.record({ kind: fc.constant('created'), cells: fc.constantFrom(['JACK', 'I', 'L', 'L'], ['BOOK', 'I', 'L', 'L']) }),
);

test('any series of edits, undos and redos undoes and redoes exactly', () => {
  fc.assert(
    fc.property(
      fc.array(fc.oneof(edits, edits, fc.constantFrom('undo', 'redo')), { maxLength: 40, size: 'max' }),
      (steps) => {
        let history = begin(OPENED);
        // Copies, so that an edit which changed an older document would show.
        let [line, at] = [[structuredClone(OPENED)], 0];
        for (const next of steps) {
          const before = history;
          if (next === 'undo') [history, at] = [undo(history), Math.max(0, at - 1)];
          else if (next === 'redo') [history, at] = [redo(history), Math.min(line.length - 1, at + 1)];
          else if ((history = record(history, apply(history.present, next))) !== before) {
            line = [...line.slice(0, ++at), structuredClone(history.present)];
          }
          expect(history.present).toEqual(line[at]);
          expect(history.present.locks.filter((word) => !holdsWord(cellsOf(history.present), word))).toEqual([]);
        }
        for (; at > 0; at--) expect((history = undo(history)).present).toEqual(line[at - 1]);
        for (const document of line.slice(1)) expect((history = redo(history)).present).toEqual(document);
      },
    ),
    { seed: 1, numRuns: 200 },
  );
});

test('an edited grid is checked as its saved file would be', () => {
  fc.assert(
    fc.property(fc.array(edits, { minLength: 1 }), (series) => {
      const edited = series.reduce(apply, typed(OPENED, 4, 5, 'Z'));
      const reopened = apply(edited, { kind: 'grid', text: textToSave(edited) });
      expect(checkDocument(edited, true)).toEqual(checkDocument(reopened, true));
    }),
    { seed: 2, numRuns: 100 },
  );
});

test('a half-typed word scores 0 but keeps its points, and typing the old letter back leaves nothing unsaved', () => {
  const halfTyped = typed(OPENED, 0, 3, ' ');
  expect(checkDocument(halfTyped, false)).toMatchObject({ score: 0, points: 114 });
  expect(hasSameGrid(halfTyped, OPENED)).toBe(false);
  expect(hasSameGrid(typed(halfTyped, 0, 3, 'K'), OPENED)).toBe(true);
});

test('the crozzle moves with its locks, and not past an edge', () => {
  const locked = apply(OPENED, { kind: 'lock', words: [BOOK] });
  const moved = apply(locked, { kind: 'move', by: { row: 1, column: 1 } });
  expect(rowsOf(moved)).toEqual(['', ' BOOK', '  P', ' CAT', '  L']);
  expect(moved.locks).toEqual([{ ...BOOK, row: 1, column: 1 }]);
  expect(apply(moved, { kind: 'move', by: { row: 1, column: 0 } })).toBe(moved);
  expect(apply(locked, { kind: 'move', by: { row: 0, column: -1 } })).toBe(locked);
});

test('a locked word that is typed over or lengthened is unlocked', () => {
  const locked = apply(OPENED, { kind: 'lock', words: [BOOK] });
  expect([typed(locked, 0, 0, 'L').locks, typed(locked, 0, 4, 'S').locks, typed(locked, 4, 4, 'S').locks]).toEqual([
    [],
    [],
    [BOOK],
  ]);
});

test.each([
  [
    'its own copy',
    copiedText(cellsOf(OPENED), regionBetween({ row: 0, column: 0 }, { row: 1, column: 2 })),
    'across',
    ['', ' BOO', '  P'],
  ],
  ["a spreadsheet's cells", 'b\t\té\r\n\tx\t\r\n', 'down', ['', ' B E', '  X']],
  ["a spreadsheet's column", 'a\r\n\r\nb\r\n', 'across', ['', ' A', '', ' B']],
  ['a word, across', 'cat', 'across', ['', ' CAT']],
  ['a word, down', 'cat', 'down', ['', ' C', ' A', ' T']],
] as const)('pasting %s', (_, text, direction, expected) => {
  const pasted = pastedLetters(text, { row: 1, column: 1 }, direction, [], GRID);
  expect('letters' in pasted && rowsOf(apply(documentOf({}), { kind: 'write', ...pasted }))).toEqual(expected);
});

test.each([
  ['ELEPHANT', /past the edge/],
  ['A\nB7', /row 2/],
  ['CAT\tDOG\n', /row 1/],
])('pasting %j is refused whole', (text, cause) => {
  expect(pastedLetters(text, GRID.first, 'across', [], GRID)).toEqual({ refusal: expect.stringMatching(cause) });
});
