// What the user has changed since a document was opened or saved.
import { areSameWords, hasGrid, hasSameGrid, type CrozzleDocument } from './document';
import { isSameData } from './formats/same-data';

/** Its letters or its locks. */
export function hasGridChanged(document: CrozzleDocument, saved: CrozzleDocument): boolean {
  return hasGrid(document) && !(hasSameGrid(document, saved) && areSameWords(document.locks, saved.locks));
}

/** Its words, its size or its rules. */
export function haveTermsChanged(document: CrozzleDocument, saved: CrozzleDocument): boolean {
  return (
    document.texts.rules !== saved.texts.rules ||
    !isSameData(document.rules, saved.rules) ||
    !isSameData(document.list, saved.list)
  );
}
