// Words as typed become a puzzle's entries here, whether they were imported or edited by hand.
import type { Entry } from '../crossword';
import { answersOf } from '../letters';
import { quote } from '../text';

export const WORD_COUNT = { least: 2, most: 1000 } as const;

/** Other dividers are no letters, and so are faults anyway. A dash would leave the grid unnoticed. */
const SPACED_DASH = /\s\p{Dash}\s/u;

export interface EntryProblem {
  /** An index into the rows that were given. */
  readonly row: number;
  readonly kind: 'repeat' | 'fault';
  readonly message: string;
}

export interface CheckedEntries {
  /** Those of the rows that have no problem. */
  readonly entries: Entry[];
  readonly problems: EntryProblem[];
}

/** An empty row is neither an entry nor a problem. */
export function checkEntries(rows: readonly { readonly text: string; readonly clue: string | null }[]): CheckedEntries {
  const byAnswer = new Map<string, Entry>();
  const problems: EntryProblem[] = [];
  for (const [row, spelling] of answersOf(rows.map(({ text }) => text.trim())).entries()) {
    const [text, clue] = [rows[row]?.text.trim() ?? '', rows[row]?.clue?.trim() || null];
    if (text === '') {
      if (clue !== null) problems.push({ row, kind: 'fault', message: `The clue ${quote(clue)} has no word.` });
    } else if (clue === null && SPACED_DASH.test(text)) {
      const message = `${quote(text)} looks like a word and its clue. If it is one word, close up the dash.`;
      problems.push({ row, kind: 'fault', message });
    } else if ('refusal' in spelling) {
      problems.push({ row, kind: 'fault', message: spelling.refusal });
    } else {
      const first = byAnswer.get(spelling.answer);
      if (first) problems.push({ row, kind: 'repeat', message: `${quote(text)} repeats ${quote(first.text)}.` });
      else byAnswer.set(spelling.answer, { text, answer: spelling.answer, clue });
    }
  }
  return { entries: [...byAnswer.values()], problems };
}

/** Why this many words make no puzzle, or null. */
export function refusalOfCount(count: number): string | null {
  if (count >= WORD_COUNT.least && count <= WORD_COUNT.most) return null;
  return `A puzzle takes from 2 to 1,000 words, and there ${count === 1 ? 'is' : 'are'} ${count.toLocaleString('en')}.`;
}
