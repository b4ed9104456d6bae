import { OWN_EXTENSION } from '../../../../src-shared/crozzle/formats/sets';
import { WORD_EXTENSIONS } from '../../../files/read-words';
import type { FileType } from '../../shell/file-dialogs';

export const WORD_LIST: FileType = {
  id: 'wordlist',
  filter: { name: 'Word lists', extensions: ['csv', 'tsv', 'txt', 'wls', 'seq'] },
};
/** A word list, or someone's own words. */
export const WORDS: FileType = {
  ...WORD_LIST,
  filter: { name: 'Words', extensions: [...new Set([...WORD_LIST.filter.extensions, ...WORD_EXTENSIONS])] },
};
export const CROZZLE: FileType = {
  id: 'grid',
  filter: { name: 'Crozzles and configurations', extensions: ['txt', OWN_EXTENSION, 'czl', 'cfg'] },
};
export const LOG: FileType = { id: 'log', filter: { name: 'Logs', extensions: ['log', 'txt'] } };

/** For saving a crozzle: a file of this extension, or else of the other kind. */
export function crozzleToSave(extension: string): FileType {
  const own = { name: 'Parlour crozzles, with words, rules and locks', extensions: [OWN_EXTENSION] };
  const isOwn = extension === OWN_EXTENSION;
  const contest = { name: 'Contest crozzles', extensions: [isOwn ? 'txt' : extension] };
  return { id: CROZZLE.id, filter: isOwn ? own : contest, alternative: isOwn ? contest : own };
}
