// The files that `make --out` writes, chosen by their extension.
import type { Crossword, Entry } from '../../src-shared/crozzle/crossword';
import { writeIpuz } from '../../src-shared/crozzle/formats/ipuz/write';
import { writeOwnFile } from '../../src-shared/crozzle/formats/own/write';
import { contentsOf, type Made } from '../../src-shared/crozzle/making/made';
import { hasClues } from '../../src-shared/crozzle/sheet/worksheet';
import { writeHtml } from '../files/write-html';
import { saveOrShow } from './create-saving';
import { extensionOf, type Extension } from './make-formats';

export interface MadePuzzle {
  /** With the words that were left out. */
  readonly entries: readonly Entry[];
  readonly made: Made;
  readonly crossword: Crossword;
}

const WRITERS: Readonly<Record<Extension, (puzzle: MadePuzzle) => string>> = {
  '.crozzle': ({ entries, made, crossword }) => writeOwnFile(contentsOf(crossword.title, entries, made)),
  '.ipuz': ({ crossword }) => writeIpuz(crossword, kindOf(crossword)),
  '.html': ({ crossword }) => writeHtml(crossword, kindOf(crossword)),
  '.txt': ({ crossword }) => `${crossword.cells.join('\n')}\n`,
};

function kindOf(crossword: Crossword): 'crossword' | 'fill-in' {
  return hasClues(crossword) ? 'crossword' : 'fill-in';
}

export function savePuzzle(path: string, puzzle: MadePuzzle): Promise<void> {
  return saveOrShow(path, WRITERS[extensionOf(path)](puzzle), puzzle.crossword.cells.join('\n'));
}
