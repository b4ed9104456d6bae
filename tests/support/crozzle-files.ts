// A small pair of files for the window tests.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkDocument, documentOf } from '../../src-shared/crozzle/document';
import { scratchFolder } from './scratch';

export const words = ['PLUM', 'PEAR', 'RICE', 'LIME', 'MELON', 'APPLE', 'LEMON', 'OLIVE', 'ONION', 'PEACH'];

export const validRows = [
  'PLUM   ', //
  'E      ',
  'A      ',
  'RICE   ',
  '       ',
  '       ',
];

/** At HARD: letters worth 103, and 10 for each of three words. */
export const validScore = 133;

/** RACE is not on the list. */
export const invalidRows = validRows.map((row) => row.replace('RICE', 'RACE'));

export function writePair({ header = '10,6,7,HARD', list = words, rows = validRows } = {}) {
  const folder = scratchFolder();
  const pair = { folder, list: join(folder, 'food.csv'), grid: join(folder, 'lunch.txt') };
  writeFileSync(pair.list, [header, ...list].join(','));
  writeFileSync(pair.grid, rows.map((row) => `${row}\r\n`).join(''));
  return pair;
}

/** Too large to settle, so that a search on it takes all its time. */
export function writeLargerPair() {
  const more = 'BEAN CORN DATE FIG GRAPE KALE LEEK MANGO NUT OAT YAM'.split(' ');
  const rows = Array.from({ length: 11 }, (_, row) => (validRows[row] ?? '').padEnd(11));
  return writePair({ header: '21,11,11,HARD', list: [...words, ...more], rows });
}

/** The judge's score for a saved grid; 0 if it is not valid. */
export function scoreOfFiles(list: string, grid: string) {
  return checkDocument(documentOf({ wordlist: readFileSync(list, 'utf8'), grid: readFileSync(grid, 'utf8') }), true)
    .score;
}
