// The files that `make --out` writes, chosen by their extension.
import { extname } from 'node:path';
import { InvalidArgumentError } from 'commander';
import type { Crossword, Entry } from '../../src-shared/crozzle/crossword';
import { writeIpuz } from '../../src-shared/crozzle/formats/ipuz/write';
import { writeOwnFile } from '../../src-shared/crozzle/formats/own/write';
import { OWN_EXTENSION } from '../../src-shared/crozzle/formats/sets';
import { contentsOf, type Made } from '../../src-shared/crozzle/making/made';
import { hasClues } from '../../src-shared/crozzle/sheet/worksheet';
import { writeHtml } from '../files/write-html';
import { saveOrShow } from './create-saving';
import { outputPath } from './values';

export interface MadePuzzle {
  /** With the words that were left out. */
  readonly entries: readonly Entry[];
  readonly made: Made;
  readonly crossword: Crossword;
}

const WRITERS: Readonly<Record<string, (puzzle: MadePuzzle) => string>> = {
  [`.${OWN_EXTENSION}`]: ({ entries, made, crossword }) => writeOwnFile(contentsOf(crossword.title, entries, made)),
  '.ipuz': ({ crossword }) => writeIpuz(crossword, kindOf(crossword)),
  '.html': ({ crossword }) => writeHtml(crossword, kindOf(crossword)),
  '.txt': ({ crossword }) => `${crossword.cells.join('\n')}\n`,
};

export const EXTENSIONS = Object.keys(WRITERS).join(', ');

function kindOf(crossword: Crossword): 'crossword' | 'fill-in' {
  return hasClues(crossword) ? 'crossword' : 'fill-in';
}

function writerFor(path: string): (puzzle: MadePuzzle) => string {
  const writer = WRITERS[extname(path).toLowerCase()];
  if (!writer) throw new InvalidArgumentError(`The name must end in one of ${EXTENSIONS}.`);
  return writer;
}

export function puzzlePath(text: string): string {
  writerFor(outputPath(text));
  return text;
}

export function savePuzzle(path: string, puzzle: MadePuzzle): Promise<void> {
  return saveOrShow(path, writerFor(path)(puzzle), puzzle.crossword.cells.join('\n'));
}
