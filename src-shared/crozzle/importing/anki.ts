// Anki's "Notes in Plain Text": lines such as "#html:true", and then a note to a row.
import { decodeHTML } from 'entities/decode';

export const ANKI_HEADER =
  /^#(separator|html|tags|columns|notetype|deck|if matches|(?:tags|deck|notetype|guid) column):/i;

export interface AnkiSettings {
  /** A character, or its name. */
  readonly separator: string | undefined;
  readonly isHtml: boolean;
  /** Those of tags, decks, note types and ids. */
  readonly extraColumns: readonly number[];
}

export function ankiSettingsOf(headers: readonly string[]): AnkiSettings {
  const valuesOf = (key: RegExp): string[] => headers.flatMap((header) => key.exec(header.toLowerCase())?.[1] ?? []);
  return {
    separator: valuesOf(/^#separator: *(\w+|.)/)[0],
    isHtml: headers.length > 0 && valuesOf(/^#html: *(\w+)/)[0] !== 'false',
    extraColumns: valuesOf(/^#\w+ column: *(\d+)/).map((column) => Number(column) - 1),
  };
}

export function textOfField(html: string): string {
  const text = html
    .replace(/<\/?(?:br|div|p|li|tr|td|hr)\b[^<>]*>/gi, ' ')
    .replace(/<\/?[a-z!][^<>]*>|\[sound:[^[\]]*\]/gi, '');
  return decodeHTML(text);
}
