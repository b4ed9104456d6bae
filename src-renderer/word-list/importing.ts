// Words that come from a file or the clipboard. The importer's dialog shows unless they are plainly just words.
import type { Source } from '../../src-shared/crozzle/importing/types';
import { plainWordsOf } from '../../src-shared/crozzle/list-draft/read-draft';
import { oneToALine, readEntries } from '../../src-shared/crozzle/list-draft/entries';
import { main } from '../controls/bridge';
import { confirmWords } from '../importing/dialog';

let latest: readonly Source[] = [];

/** A later import replaces one that is still being asked about. */
export async function importSources(sources: readonly Source[]): Promise<void> {
  latest = sources;
  document.querySelector('dialog')?.close();
  let words: string[] | null = [];
  for (const source of sources) {
    const more: string[] | null = plainWordsOf(source) ?? (await confirmWords(source));
    if (latest !== sources) return;
    words = more && words.concat(more);
    if (!words) break;
  }
  await main.request('word-list:imported', words);
}

/** Text that the box would read as the importer does is left to be pasted as it is, and so is part of a line. */
export async function pasteWords(box: HTMLTextAreaElement, event: ClipboardEvent): Promise<void> {
  const text = event.clipboardData?.getData('text/plain') ?? '';
  if (!/[\r\n]/.test(text.trim())) return;
  const plain = plainWordsOf(text);
  if (plain && oneToALine(plain) === oneToALine(readEntries(text).fields.map((field) => field.text))) return;
  event.preventDefault();
  const words = plain ?? (await confirmWords(text));
  box.focus();
  const startsLine = box.selectionStart === 0 || box.value[box.selectionStart - 1] === '\n';
  if (words) await main.request('word-list:replace', `${startsLine ? '' : '\n'}${oneToALine(words)}`);
}
