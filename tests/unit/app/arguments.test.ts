import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { ownArguments, readArguments } from '../../../src-main/app/shell/arguments';

const folder = resolve('puzzles');

test.each([
  [[], ['launcher'], []],
  [['--no-sandbox', '--user-data-dir=data'], ['launcher'], []],
  [['--war'], ['war'], []],
  [['--game-night', '--war', '--crozzle', '--war'], ['crozzle', 'war', 'game-night'], []],
  [['list.csv', '--lang=en-GB', 'grid.txt'], ['crozzle'], ['list.csv', 'grid.txt']],
  [['--war', 'list.csv'], ['crozzle', 'war'], ['list.csv']],
  [['--', '--war'], ['crozzle'], ['--war']],
])('%j opens %j', (args, forms, files) => {
  expect(readArguments(args, folder)).toEqual({ forms, files: files.map((file) => resolve(folder, file)) });
});

test("a checkout's folder is not taken for a file", () => {
  expect(ownArguments(['electron', '--no-sandbox', '.', 'a.csv'], false)).toEqual(['--no-sandbox', 'a.csv']);
  expect(ownArguments(['parlour', 'a.csv'], true)).toEqual(['a.csv']);
});
