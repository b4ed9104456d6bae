// What the user has changed since a document was opened or saved.
import { hasGrid, hasSameGrid, isSameWord, type CrozzleDocument } from './document';
import { isSameData } from './formats/same-data';

/** Its letters or its locks. */
export function hasGridChanged(document: CrozzleDocument, saved: CrozzleDocument): boolean {
  const { locks } = document;
  const hasSameLocks =
    locks === saved.locks ||
    (locks.length === saved.locks.length && locks.every((word) => saved.locks.some((old) => isSameWord(old, word))));
  return hasGrid(document) && !(hasSameGrid(document, saved) && hasSameLocks);
}

/** Its words, its size or its rules. */
export function haveTermsChanged(document: CrozzleDocument, saved: CrozzleDocument): boolean {
  return (
    document.texts.rules !== saved.texts.rules ||
    !isSameData(document.rules, saved.rules) ||
    !isSameData(document.list, saved.list)
  );
}
