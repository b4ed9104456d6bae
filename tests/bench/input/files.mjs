// The files that `crozzle check` is given: each is one filling, carried on to a chosen size.
import { MEGABYTE } from '../support/report.mjs';

const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
const HEADER = '1000,400,400,EASY,';

/** A different word for every number. */
const word = (index) => (index < 26 ? '' : word(Math.floor(index / 26) - 1)) + ALPHABET[index % 26];
/** Runs through the million code points beyond the basic plane. */
const rareCharacter = (index) => String.fromCodePoint(0x10000 + (index % 0x100000));

/** The other file of each pair is valid and of the largest size, so that checking goes as far as it can. */
export const PARTNERS = {
  list: HEADER + Array.from({ length: 1000 }, (_, index) => word(index + 26)).join(','),
  grid: `${' '.repeat(400)}\n`.repeat(400),
};

export const LIMITS = { list: MEGABYTE, grid: 4 * MEGABYTE };

/** A filling is a piece to repeat, or a function that gives the piece at each place. */
const EITHER = {
  commas: ',',
  'line ends': '\n',
  letters: 'A',
  spaces: ' ',
  quotes: '"',
  'accented letters': 'é',
  'combining accents': '\u0301\u0323',
  'bad characters': rareCharacter,
  'bytes that are not UTF-8': Buffer.from('CAFÉ', 'latin1'),
};

const LIST = {
  ...EITHER,
  'different words': (index) => `${word(index)},`,
  'one word repeated': 'A,',
  'accented words': (index) => `é${word(index)},`,
  'quoted words': '"A",',
  'bad words': '?,',
  numbers: '1,',
};

const GRID = {
  ...EITHER,
  'rows of words': `${'WORD '.repeat(80)}\n`,
  'rows of letters': `${'A'.repeat(400)}\n`,
  'rows of one letter': 'A\n',
  'spreadsheet rows': `${'A,'.repeat(399)}A\n`,
};

const casesOf = (kind, fillings) => Object.entries(fillings).map(([name, filling]) => ({ kind, name, filling }));

export const AT_LIMIT = [
  ...casesOf('list', LIST),
  { kind: 'list', name: 'a word on each line', filling: 'WORD\n', refusal: /more than 10,000 filled lines/ },
  ...casesOf('grid', GRID),
];

export const OVERSIZED = [
  { kind: 'list', name: 'words', filling: 'WORD,', refusal: /over 1 MB/ },
  { kind: 'grid', name: 'rows of words', filling: GRID['rows of words'], refusal: /over 4 MB/ },
];

/** Exactly `size` bytes: a list's header, whole pieces, and spaces for what is left. */
export function contentOf({ kind, filling }, size) {
  const bytes = Buffer.alloc(size, ' ');
  let end = bytes.write(kind === 'list' ? HEADER : '');
  if (typeof filling !== 'function')
    return bytes.fill(filling, end, size - ((size - end) % Buffer.byteLength(filling)));
  for (let index = 0; end + Buffer.byteLength(filling(index)) <= size; index++) end += bytes.write(filling(index), end);
  return bytes;
}
