const MAX_QUOTED = 40;

/** Format characters and line separators are among them: they can hide, reorder or break a line of a log. */
const CONTROL = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;
const SHORT_ESCAPES: Readonly<Record<string, string>> = { '\t': '\\t', '\n': '\\n', '\r': '\\r' };

export function codePointInHex(character: string): string {
  return (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
}

export function escapeControls(text: string): string {
  return text.replace(CONTROL, (control) => SHORT_ESCAPES[control] ?? `\\u{${codePointInHex(control)}}`);
}

export function escapeHtml(text: string): string {
  return escapeControls(text).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** A user's text, made safe and short enough for a message. */
export function excerpt(text: string): string {
  if (text.length <= MAX_QUOTED) return escapeControls(text);
  // A character is two UTF-16 units at most.
  const kept = Array.from(text.slice(0, 2 * MAX_QUOTED))
    .slice(0, MAX_QUOTED)
    .join('');
  return escapeControls(kept) + (kept.length < text.length ? '…' : '');
}

export function quote(text: string): string {
  return `"${excerpt(text)}"`;
}

export { plural } from '../plural';
