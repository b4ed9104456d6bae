// The formats of `make --out`, which are told by the name's extension.
import { extname } from 'node:path';
import { InvalidArgumentError } from 'commander';
import { OWN_EXTENSION } from '../../src-shared/crozzle/formats/sets';
import { outputPath } from './values';

export const EXTENSIONS = [`.${OWN_EXTENSION}`, '.ipuz', '.html', '.txt'] as const;
export type Extension = (typeof EXTENSIONS)[number];

export function extensionOf(path: string): Extension {
  const extension = EXTENSIONS.find((each) => each === extname(path).toLowerCase());
  if (!extension) throw new InvalidArgumentError(`The name must end in one of ${EXTENSIONS.join(', ')}.`);
  return extension;
}

export function puzzlePath(text: string): string {
  extensionOf(outputPath(text));
  return text;
}
