// What a window needs to know of the open files' formats.
import { signedFormatOf } from './file-kind';
import { describeMissingParts } from './missing-parts';
import type { Texts } from './parts';
import { readGridFile, readSet } from './read';

export const OWN_EXTENSION = 'crozzle';

function formatOfGrid({ grid }: Texts): string | null {
  return grid === null ? null : readGridFile(grid).format;
}

/** Whether the open file is a .crozzle file that holds the open words and rules. An entry holds its author's. */
export function isOwnFile(texts: Texts): boolean {
  return formatOfGrid(texts) === 'own' && texts.terms === undefined;
}

/** The usual one for the crozzle's file. */
export function extensionOf(texts: Texts): string {
  if (formatOfGrid(texts) === 'own') return OWN_EXTENSION;
  return formatOfGrid(texts) === 'crozzle-2018' ? 'czl' : 'txt';
}

/** Whether the words come from a file that the Word List form can write. */
export function hasListFile(texts: Texts): boolean {
  return readSet(texts).files.wordlist?.format === 'list-2015';
}

function isComplete(texts: Texts): boolean {
  return describeMissingParts(texts, readSet(texts)) === null;
}

/** The open files that go on with a crozzle which lacks some: those that waited for it, and a 2016 configuration. */
export function filesCarriedOver(open: Texts, next: Texts): ('wordlist' | 'rules')[] {
  if (isComplete(next)) return [];
  if (formatOfGrid(next) === 'crozzle-2016') {
    return signedFormatOf(open.rules ?? '') === 'configuration-2016' ? ['rules'] : [];
  }
  const isWaiting = open.grid === null && !isComplete(open);
  return isWaiting ? (['wordlist', 'rules'] as const).filter((kind) => next[kind] === null) : [];
}
