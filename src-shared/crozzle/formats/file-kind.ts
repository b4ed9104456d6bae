// Files are told by their content, however faulty. Their extensions vary too much.
import { kindOf2015 } from './2015/kind';
import { HEADER_2016, PLACEMENT_2016 } from './2016/crozzle';
import { HEADER_2018, WORD_2018 } from './2018/word-list';
import { linesOf, withoutByteOrderMark } from './common/lines';
import { MAX_WORDS, type FileKind } from './parts';

/** Holds the largest legal grid. Studying more would only delay the refusal of a huge file. */
const TELLING_CHARACTERS = 400_000;
const FILLED = /[^,;\t ]/;

function lineStarting(pattern: string): RegExp {
  return new RegExp(`^[ \\t]{0,40}(?:${pattern})`, 'im');
}

/** In the order in which they are tried. The files of 2015 and the list of 2017 have no such signs. */
const SIGNED_FORMATS = [
  { format: 'own', kind: 'grid', signs: [/^\s*\{\s*"/, /"format"\s{0,9}:\s{0,9}"crozzle"/] },
  {
    format: 'crozzle-2018',
    kind: 'grid',
    signs: [lineStarting('FILE-DEPENDENCIES|(?:HORIZONTAL|VERTICAL)-SEQUENCES|(?:SEQUENCE|CONFIG-DATA) *=')],
  },
  {
    format: 'configuration-2018',
    kind: 'rules',
    signs: [lineStarting('SEQUENCES-IN-|VALID-GROUPS|(?:NON-)?INTERSECTING-POINTS|END-LOGFILE')],
  },
  {
    format: 'crozzle-2017',
    kind: 'grid',
    signs: [lineStarting('(?:CONFIGURATION_FILE|WORDLIST_FILE|ROWS?|COLUMNS?) *=')],
  },
  {
    format: 'configuration-2017',
    kind: 'rules',
    signs: [lineStarting('(?:M(?:IN|AX)IMUM_\\w+|POINTS_PER_WORD|LOGFILE_NAME) *=')],
  },
  {
    format: 'configuration-2016',
    kind: 'rules',
    signs: [lineStarting('(?:GROUPSPERCROZZLELIMIT|POINTSPERWORD|(?:NON)?INTERSECTING ?: ?\\w) *=')],
  },
  { format: 'crozzle-2016', kind: 'grid', signs: [HEADER_2016, PLACEMENT_2016] },
  { format: 'list-2018', kind: 'wordlist', signs: [HEADER_2018, WORD_2018] },
] as const;

export type SignedFormat = (typeof SIGNED_FORMATS)[number]['format'];

function recognize(file: string): (typeof SIGNED_FORMATS)[number] | undefined {
  const text = withoutByteOrderMark(file.slice(0, TELLING_CHARACTERS));
  return SIGNED_FORMATS.find(({ signs }) => signs.some((sign) => sign.test(text)));
}

export function signedFormatOf(text: string): SignedFormat | null {
  return recognize(text)?.format ?? null;
}

/** Unknown where it could be a list or a grid, or is neither. */
export function kindOfText(text: string): FileKind | 'unknown' {
  return recognize(text)?.kind ?? kindOf2015(text.slice(0, TELLING_CHARACTERS));
}

/** A configuration, or Parlour's own file. */
export function holdsRules(text: string): boolean {
  const found = recognize(text);
  return found?.kind === 'rules' || found?.format === 'own';
}

/** Why a text is not read at all, or null. The other kinds are limited by their bytes alone. */
export function refusalOf(text: string, kind: FileKind): string | null {
  if (kind !== 'wordlist') return null;
  let filled = 0;
  for (const line of linesOf(text)) {
    if (FILLED.test(line) && ++filled > MAX_WORDS) {
      return 'It has more than 10,000 filled lines, too many for a word list. Choose another file, or save the header and the words on their own.';
    }
  }
  return null;
}
