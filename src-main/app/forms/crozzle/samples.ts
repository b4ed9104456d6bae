import { contestOf, type Contest } from '../../../../src-shared/crozzle/contest';
import { cellsOf, documentOf, puzzleOf } from '../../../../src-shared/crozzle/document';
import type { LevelName } from '../../../../src-shared/crozzle/rules/levels';
import { readInput } from '../../../files/read-input';
import { assetFile } from '../../shell/locations';

/** A backup holds the level alone, from which the rest follows. */
export interface SampleContest extends Contest {
  readonly level: LevelName;
}

export function sampleFiles(level: LevelName): { list: string; grid: string } {
  return {
    list: assetFile('samples', `Names ${level} wordlist.csv`),
    grid: assetFile('samples', `Names ${level} crozzle.txt`),
  };
}

export async function sampleContest(level: LevelName): Promise<SampleContest | null> {
  const files = sampleFiles(level);
  const [list, grid] = await Promise.all([readInput(files.list, 'wordlist'), readInput(files.grid, 'grid')]);
  const puzzle = puzzleOf(documentOf({ wordlist: list.text }), false);
  return puzzle && { ...contestOf(puzzle, cellsOf(documentOf({ grid: grid.text }))), level };
}
