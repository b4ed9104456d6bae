import { basename, parse } from 'node:path';
import { escapeControls } from '../../src-shared/crozzle/text';
import { spellRawBytes } from './system-path';

/** A file's name, fit to show. */
export function nameOf(path: string): string {
  return escapeControls(spellRawBytes(basename(path)));
}

/** `Names wordlist.csv` suggests `Names`. */
export function stemOf(path: string | null): string {
  return parse(path ?? '').name.replace(/[ _-]*(word ?list|crozzle)$/i, '') || 'Untitled';
}
