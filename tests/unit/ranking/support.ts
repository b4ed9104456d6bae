import { checkEntry } from '../../../src-main/ranking/check-entry';
import { findEntries } from '../../../src-main/ranking/find-entries';
import { rank } from '../../../src-shared/crozzle/ranking/standings';
import { readWordList } from '../../../src-shared/crozzle/formats/2015/word-list';
import { WORD_LIST } from '../../support/command';
import { folderWithEntries } from '../../support/entries';

export async function rankSources(sources: string[], { list = WORD_LIST, strict = false } = {}) {
  const { entries } = await findEntries(sources, []);
  return rank(await Promise.all(entries.map((entry) => checkEntry(entry, readWordList(list), strict))));
}

export function rankFiles(files: Record<string, string>, terms = {}) {
  return rankSources([folderWithEntries(files).entries], terms);
}
