import type { CrozzleDocument } from '../../src-shared/crozzle/document';

export interface TermFiles {
  /** The file that holds the words, which may be a crozzle. */
  readonly listPath: string | null;
  readonly isListInCrozzle?: boolean;
  readonly rulesPath: string | null;
}

/** What the entries are judged by. */
export interface Terms extends TermFiles {
  /** As `onlyTerms` gives it. */
  readonly document: CrozzleDocument;
  readonly strict: boolean;
}
