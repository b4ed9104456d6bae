// A kernel that also exports the insides that tests look at.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { compileKernel } from '../../../../scripts/kernel.mjs';
import { createKernel, type Kernel } from '../../../../src-shared/crozzle/creator/kernel';
import { judge } from '../../../../src-shared/crozzle/judging/judge';
import type { Cells, Puzzle } from '../../../../src-shared/crozzle/puzzle';

export interface Probe extends Kernel {
  list(anchor: number, openPairs: number, isFirstCrossing: boolean): number;
  wordAt(placement: number): number;
  slotAt(placement: number): number;
  openPairsAt(placement: number): number;
  openPairsOf(word: number, slot: number): number;
  remove(word: number): void;
  countGroups(): number;
  countGroupsAfterChanges(): number;
}

const KERNEL = fileURLToPath(new URL('../../../../src-shared/crozzle/creator/kernel', import.meta.url));

const entryFor = (kernel: string) => `
  import * as placements from '${kernel}/placements';
  export * from '${kernel}/index';
  export { openPairsOf } from '${kernel}/fit';
  export { countGroups, countGroupsAfterChanges } from '${kernel}/anneal/groups';
  export { remove } from '${kernel}/anneal/journal';
  export function list(anchor: i32, openPairs: i32, isFirstCrossing: bool): i32 {
    placements.dropPlacementsFrom(0);
    placements.listPlacements(anchor, openPairs, isFirstCrossing);
    return placements.listing.count;
  }
  export function wordAt(placement: i32): i32 { return placements.placementWords[placement]; }
  export function slotAt(placement: i32): i32 { return placements.placementSlots[placement]; }
  export function openPairsAt(placement: i32): i32 { return placements.placementOpenPairs[placement]; }
`;

async function compileProbe(): Promise<Uint8Array> {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-probe-'));
  try {
    const entry = join(folder, 'probe.ts');
    writeFileSync(entry, entryFor(relative(folder, KERNEL).replaceAll('\\', '/')));
    return await compileKernel({ entry, checked: true });
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const binary = await compileProbe();

/** A board that holds the words of a valid crozzle. */
export function createProbe(puzzle: Puzzle, cells: Cells): Probe {
  const probe = createKernel<Probe>(puzzle, puzzle.words, binary);
  probe.createBoard(puzzle.rows, puzzle.columns);
  probe.prepareAnnealing();
  probe.beginAnnealing(1);
  for (const { text, row, column, direction } of judge(puzzle, cells).words) {
    probe.layGiven(puzzle.words.indexOf(text), row, column, direction === 'down' ? 1 : 0);
  }
  probe.adoptBoard();
  return probe;
}
