import fc from 'fast-check';
import { expect, test } from 'vitest';
import { canonicalForm } from '../../../src-shared/crozzle/ranking/same-grid';
import { sameGridGroups } from '../../../src-shared/crozzle/ranking/standings';
import { BEST, LESSER, PDF, WRONG } from '../../support/entries';
import { rankFiles } from './support';

const transposed = (rows: string[]) =>
  Array.from(rows[0] ?? '', (_, column) => rows.map((row) => row[column]).join(''));
const withoutBlankEnds = (rows: string[]) =>
  rows.slice(
    rows.findIndex((row) => row.trim()),
    rows.findLastIndex((row) => row.trim()) + 1,
  );
const cropped = (rows: string[]) => transposed(withoutBlankEnds(transposed(withoutBlankEnds(rows))));

test('two grids have one form just when they crop to the same, as they are or transposed', () => {
  const grid = fc
    .array(fc.stringMatching(/^[ AB]{3}$/), { minLength: 1, maxLength: 2 })
    .filter((rows) => rows.join('').trim() !== '');
  const property = fc.property(grid, grid, fc.nat(3), fc.nat(3), (a, b, down, across) => {
    const moved = [...Array(down).fill(''), ...transposed(a).map((row) => ' '.repeat(across) + row)];
    expect(canonicalForm(moved)).toBe(canonicalForm(a));
    const isSame = [cropped(b), transposed(cropped(b))].some((rows) => String(rows) === String(cropped(a)));
    expect(canonicalForm(a) === canonicalForm(b)).toBe(isSame);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test('copies are grouped, valid or not, but empty and unreadable entries are not', async () => {
  const rows = await rankFiles({
    'best.txt': BEST,
    'turned.txt': 'B.C.\nOPAL\nO.T.\nK...',
    'shifted.txt': `\n${BEST.replace(/^(?=.)/gm, '  ')}`,
    'lesser.txt': LESSER,
    'wrong 1.txt': WRONG,
    'wrong 2.txt': WRONG.toLowerCase(),
    'empty 1.txt': '',
    'empty 2.txt': '',
    'blank 1.txt': '    \n'.repeat(4),
    'blank 2.txt': '    \n'.repeat(4),
    'pdf 1.txt': PDF,
    'pdf 2.txt': PDF,
  });
  expect(sameGridGroups(rows)).toEqual([
    ['best.txt', 'turned.txt', 'shifted.txt'],
    ['wrong 1.txt', 'wrong 2.txt'],
  ]);
});
