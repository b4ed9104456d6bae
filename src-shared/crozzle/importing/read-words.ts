// The importer: from a source to a puzzle's entries, with an account of how it was read.
import type { Entry } from '../crossword';
import { UNREADABLE } from '../formats/common/spelling';
import { quote } from '../text';
import { checkEntries, refusalOfCount, WORD_COUNT } from './entries';
import { findWords, type Finding } from './find-words';
import type { Choices, Skipped, Source, Word } from './types';

export interface Reading extends Finding {
  readonly entries: readonly Entry[];
}

/** Other words of such a file may have decoded as the wrong letters, so none is used. */
function refusalOfEncoding(words: readonly Word[]): string | null {
  for (const { line, text, clue } of words) {
    const broken = [text, clue].find((each) => each?.includes(UNREADABLE));
    if (!broken) continue;
    return `Line ${line} has letters that cannot be read, in ${quote(broken)}, because the file is not in UTF-8. Save it as "CSV UTF-8", as text in UTF-8 or as .xlsx.`;
  }
  return null;
}

/** One word is no refusal here, as it may be added to others. */
export function readWords(source: Source, choices: Partial<Choices> = {}): Reading {
  const finding = findWords(source, choices);
  const { words } = finding;
  const { entries, problems } = checkEntries(words);
  const dropped = problems.map(({ row, kind, message }): Skipped => {
    return { line: words[row]?.line ?? 0, text: words[row]?.text ?? '', reason: message, kind };
  });
  const tooMany = entries.length > WORD_COUNT.most ? refusalOfCount(entries.length) : null;
  return {
    ...finding,
    entries,
    skipped: [...finding.skipped, ...dropped].toSorted((a, b) => a.line - b.line),
    refusal: finding.refusal ?? refusalOfEncoding(words) ?? tooMany,
  };
}
