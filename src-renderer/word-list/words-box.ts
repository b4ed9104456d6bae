// A text area, line by line. Its value always has plain line feeds.

export function caretLine(box: HTMLTextAreaElement): number {
  return box.value.slice(0, box.selectionStart).split('\n').length;
}

/** Selects the entry, or the whole line where it is not found there. Of two alike, the second is the faulty one. */
export function selectInLine(box: HTMLTextAreaElement, line: number, entry = ''): void {
  const lines = box.value.split('\n', line);
  const text = lines.pop() ?? '';
  const lineStart = lines.reduce((sum, above) => sum + above.length + 1, 0);
  const selected = entry !== '' && text.includes(entry) ? entry : text;
  const start = lineStart + text.lastIndexOf(selected);
  // Taking the focus scrolls to a caret, but not to a selection.
  box.setSelectionRange(start, start);
  box.focus();
  box.setSelectionRange(start, start + selected.length);
}
