import type { FileType } from '../../shell/file-dialogs';

export const WORD_LIST: FileType = {
  id: 'wordlist',
  filter: { name: 'Word lists', extensions: ['csv', 'tsv', 'txt'] },
};
export const CROZZLE: FileType = { id: 'grid', filter: { name: 'Crozzles', extensions: ['txt'] } };
export const LOG: FileType = { id: 'log', filter: { name: 'Logs', extensions: ['log', 'txt'] } };
