// One small crozzle in the files of each year. Every set is valid, also under strict checking.
//
//   BOOK....
//   .P......
//   CAT.....
//   .L......
import { ALPHABET } from '../../src-shared/crozzle/rules/rules';

const WORDS = ['BOOK', 'OPAL', 'CAT', 'BILL', 'FRED', 'JACK', 'JILL', 'JUDY', 'MARY', 'PAM'];
const lines = (...texts: (string | string[])[]) => `${texts.flat().join('\r\n')}\r\n`;
const letters = (points: number, prefix = '') => Array.from(ALPHABET, (letter) => `${prefix}${letter}=${points}`);
const section = (name: string, ...body: string[]) => [name, ...body.map((line) => `  ${line}`), `END-${name}`];
const sum = (numbers: number[]) => numbers.reduce((total, each) => total + each, 0);

const DISPLAY = [
  'INVALID_CROZZLE_SCORE="none"',
  'UPPERCASE=true',
  'STYLE="<style> td { background: url(//a/b.png) } </style>"',
  'BGCOLOUR_EMPTY_TD=#000000',
  'BGCOLOUR_NON_EMPTY_TD=#FFffFF',
];

function limits2017(name: string, least: number, most: number) {
  return [`MINIMUM_${name}=${least}`, `MAXIMUM_${name}=${most}`];
}

function limits2018(least: number, most: number, ...suffixes: string[]) {
  return suffixes.flatMap((suffix) => [`MINIMUM${suffix}=${least}`, `MAXIMUM${suffix}=${most}`]);
}

/** Each word is worth its place in the list. */
function sequences() {
  const rows = WORDS.map((word, at) => {
    const numbers = [at + 1, word.length, sum(Array.from(word, (letter) => letter.charCodeAt(0)))];
    return [...numbers, sum(numbers)];
  });
  const totals = [0, 1, 2, 3].map((column) => sum(rows.map((row) => row[column]!)));
  return lines(
    `"[A-Z]{2,}",${totals.join()}`,
    rows.map((row, at) => `${WORDS[at]},${row.join()}`),
  );
}

export const TEXTS = {
  2016: {
    wordlist: null,
    rules: lines(
      'GROUPSPERCROZZLELIMIT=1',
      'POINTSPERWORD=10',
      letters(5, 'INTERSECTING:'),
      letters(1, 'NONINTERSECTING:'),
    ),
    grid: lines('MEDIUM,10,4,8,2,1', WORDS.join(), 'HORIZONTAL,1,1,BOOK', 'HORIZONTAL,3,1,CAT', 'VERTICAL,1,2,OPAL'),
  },
  2017: {
    wordlist: WORDS.join(),
    rules: lines(
      'LOGFILE_NAME="log.txt" // not written',
      DISPLAY,
      limits2017('NUMBER_OF_UNIQUE_WORDS', 5, 20),
      limits2017('NUMBER_OF_ROWS', 3, 30),
      limits2017('NUMBER_OF_COLUMNS', 4, 40),
      limits2017('HORIZONTAL_WORDS', 1, 11),
      limits2017('VERTICAL_WORDS', 0, 12),
      limits2017('INTERSECTIONS_IN_HORIZONTAL_WORDS', 1, 3),
      limits2017('INTERSECTIONS_IN_VERTICAL_WORDS', 1, 4),
      limits2017('NUMBER_OF_THE_SAME_WORD', 1, 2),
      limits2017('NUMBER_OF_GROUPS', 1, 5),
      'POINTS_PER_WORD=20',
      `INTERSECTING_POINTS_PER_LETTER="${letters(5).join()}"`,
      `NON_INTERSECTING_POINTS_PER_LETTER="${letters(1).join()}"`,
    ),
    grid: lines(
      '// The other files.',
      'CONFIGURATION_FILE=".\\rules17.txt"',
      'WORDLIST_FILE=".\\words17.txt"',
      'ROWS=4 // high',
      'COLUMNS=8',
      'ROW=1,BOOK,1 // the first',
      'ROW=3,CAT,1',
      '// Down.',
      'COLUMN=2,OPAL,1',
    ),
  },
  2018: {
    wordlist: sequences(),
    rules: lines(
      section('LOGFILE', 'DEFAULT="log.txt"'),
      section('CROZZLE-OUTPUT', ...DISPLAY.map((line) => line.replaceAll('_', '-'))),
      section('SEQUENCES-IN-FILE', ...limits2018(5, 20, '')),
      section('CROZZLE-SIZE', ...limits2018(3, 30, '-ROWS'), ...limits2018(4, 40, '-COLUMNS')),
      section('SEQUENCES-IN-CROZZLE', ...limits2018(1, 11, '-HORIZONTAL'), ...limits2018(0, 12, '-VERTICAL')),
      section('INTERSECTIONS-IN-SEQUENCES', ...limits2018(1, 3, '-HORIZONTAL'), ...limits2018(1, 4, '-VERTICAL')),
      section('DUPLICATE-SEQUENCES', ...limits2018(1, 2, '')),
      section('VALID-GROUPS', ...limits2018(1, 5, '')),
      section('INTERSECTING-POINTS', ...letters(5)),
      section('NON-INTERSECTING-POINTS', ...letters(1)),
    ),
    grid: lines(
      '// The other files.',
      section('FILE-DEPENDENCIES', 'CONFIG-DATA=".\\rules18.cfg"', 'SEQUENCE-DATA=".\\words18.seq"'),
      section('CROZZLE-SIZE', 'SIZE=4,8'),
      section('HORIZONTAL-SEQUENCES', 'SEQUENCE=BOOK,LOCATION=1,1', 'SEQUENCE=CAT,LOCATION=3,1'),
      section('VERTICAL-SEQUENCES', 'SEQUENCE=OPAL,LOCATION=1,2'),
    ),
  },
};

export type Year = keyof typeof TEXTS;
export const YEARS = [2016, 2017, 2018] as const;

/** Two crossings at 5 and seven other cells at 1, and the three words. */
export const SCORES = { 2016: 17 + 3 * 10, 2017: 17 + 3 * 20, 2018: 17 + 1 + 2 + 3 };

/** By the names that the crozzles use. */
export const YEAR_FILES = {
  'crozzle16.txt': TEXTS[2016].grid,
  'rules16.txt': TEXTS[2016].rules,
  'crozzle17.txt': TEXTS[2017].grid,
  'rules17.txt': TEXTS[2017].rules,
  'words17.txt': TEXTS[2017].wordlist,
  'crozzle18.czl': TEXTS[2018].grid,
  'rules18.cfg': TEXTS[2018].rules,
  'words18.seq': TEXTS[2018].wordlist,
};
