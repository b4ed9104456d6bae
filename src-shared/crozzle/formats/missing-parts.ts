import { escapeControls } from '../text';
import { hasHeader2015 } from './2015/kind';
import type { Parts, Texts } from './parts';
import { readSet, type FileReading } from './read';

const HINT_2017 = 'Open it with the 2017 crozzle that names it.';

/** What each file is, and what goes with it. */
const LONE_FILES: Readonly<Record<FileReading['format'], string>> = {
  own: 'This .crozzle file gives only its rules here. Open a word list or a crozzle with it.',
  'list-2015':
    'This is a list of words with no header. If it is a 2017 word list, open it with the crozzle that names it. ' +
    'Otherwise start it with count, rows, columns and level, as in 10,4,4,HARD.',
  'grid-2015': 'This is a crozzle grid. Open it with its word list, which gives the size and the level.',
  'crozzle-2016': 'This is a 2016 crozzle. Open it with its configuration, which gives the points.',
  'configuration-2016': 'This is a 2016 configuration. Open it with its crozzle.',
  'crozzle-2017': 'This is a 2017 crozzle.',
  'configuration-2017': `This is a 2017 configuration. ${HINT_2017}`,
  'list-2017': `This is a 2017 word list. ${HINT_2017}`,
  'crozzle-2018': 'This is a 2018 crozzle.',
  'configuration-2018': 'This is a 2018 configuration. Open it with the crozzle (.czl) that names it.',
  'list-2018': 'This is a 2018 word list. Open it with the crozzle (.czl) that names it.',
};

function wanted(what: string, name: string | undefined): string {
  return `its ${what}${name === undefined ? '' : `, "${escapeControls(name.slice(-200))}"`}`;
}

/** `parts` are those of the files, with the user's own in their place. */
export function describeMissingParts(texts: Texts, parts: Parts): string | null {
  const { files, rules: ofFiles } = readSet(texts);
  const { wordlist, rules, terms: grid } = files;
  const isHeadless =
    wordlist?.format === 'list-2015' && parts.list === wordlist.list && !hasHeader2015(texts.wordlist ?? '');
  if (isHeadless && !grid) return LONE_FILES[rules?.format === 'configuration-2017' ? 'list-2017' : 'list-2015'];
  const hasOnlyLevel = grid?.format === 'crozzle-2016' && ofFiles === grid.rules && parts.rules === ofFiles;
  if (parts.list && parts.size && parts.rules && !hasOnlyLevel) return null;

  const file = grid ?? wordlist ?? rules;
  if (!file?.names) return file && LONE_FILES[file.format];
  const missing = [
    !parts.rules && wanted('configuration', file.names.rules),
    !parts.list && wanted('word list', file.names.wordlist),
  ].filter((part) => part !== false);
  return `${LONE_FILES[file.format]} Open it with ${missing.join(', and ')}, which ${missing.length > 1 ? 'were' : 'was'} not found beside it.`;
}
