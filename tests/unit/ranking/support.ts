import { checkEntry } from '../../../src-main/ranking/check-entry';
import { findEntries } from '../../../src-main/ranking/find-entries';
import { rank } from '../../../src-shared/crozzle/ranking/standings';
import { documentOf } from '../../../src-shared/crozzle/document';
import { WORD_LIST } from '../../support/command';
import { folderWithEntries } from '../../support/entries';

export async function rankSources(sources: string[], { list = WORD_LIST, strict = false } = {}) {
  const { entries } = await findEntries(sources, []);
  const terms = { document: documentOf({ wordlist: list }), listPath: null, rulesPath: null, strict };
  return rank(await Promise.all(entries.map((entry) => checkEntry(entry, terms))));
}

export function rankFiles(files: Record<string, string>, terms = {}) {
  return rankSources([folderWithEntries(files).entries], terms);
}
