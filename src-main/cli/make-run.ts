import { randomInt } from 'node:crypto';
import { parse } from 'node:path';
import { crosswordOf } from '../../src-shared/crozzle/crossword';
import type { Made } from '../../src-shared/crozzle/making/made';
import { extentOf } from '../../src-shared/crozzle/making/standing';
import type { Cell } from '../../src-shared/crozzle/puzzle';
import { givenCells } from '../../src-shared/crozzle/solving/given-cells';
import { plural } from '../../src-shared/plural';
import { assertSafeDestination } from '../files/destination';
import { STANDARD_STREAM } from '../files/read-input';
import { MAX_SEED } from '../workers/creation-types';
import { startMaking } from '../workers/making';
import { EXIT } from './command';
import { onInterrupt } from './interrupt';
import type { MakeFlags } from './make';
import { savePuzzle, type MadePuzzle } from './make-saving';
import { printJson, printLines, showProgress, warn } from './output';
import { notesOn, readEntries } from './word-reading';

export async function runMake(path: string, flags: MakeFlags): Promise<number> {
  const { seconds, out, seed = randomInt(MAX_SEED + 1) } = flags;
  const { title = path === STANDARD_STREAM ? '' : parse(path).name } = flags;
  const reading = await readEntries(path, flags);
  if (out !== undefined) await assertSafeDestination(out, [path]);
  notesOn(reading).forEach(warn);

  const { entries } = reading;
  const answers = entries.map(({ answer }) => answer);
  const making = startMaking({ answers, seconds, seed, onFailure: warn }, (better) =>
    showProgress(`${describe(better, answers.length)} Ctrl+C stops.`),
  );
  onInterrupt(() => making.stop());
  const made = await making.done;
  showProgress('');

  const puzzle = { entries, made, crossword: crosswordOf(title, made.cells, entries) };
  for (const { answer, reason } of made.leftOut) warn(`Left out: ${answer} ${reason}.`);
  if (out !== undefined && made.pieces === 0) warn(`There is no grid, so "${out}" was not written.`);
  else if (out !== undefined) await savePuzzle(out, puzzle);
  // The importer has already named these on standard error.
  const unspelled = reading.skipped.filter(({ kind }) => kind === 'fault');
  const leftOut = [...made.leftOut, ...unspelled.map(({ text, reason }) => ({ answer: text, reason }))];
  const { skipped } = reading;
  if (flags.json)
    await printJson({ ...toJson(puzzle), leftOut, skipped, seed, seconds: Number(process.uptime().toFixed(3)) });
  else {
    warn(describe(made, answers.length));
    await printLines(made.cells);
  }
  return leftOut.length === 0 ? EXIT.success : EXIT.invalid;
}

function describe({ cells, pieces, leftOut }: Made, count: number): string {
  if (pieces === 0) return 'No two of the words can cross.';
  const { rows, columns } = extentOf(cells);
  const placed = `Placed ${count - leftOut.length} of ${plural(count, 'word')}`;
  const apart = pieces > 1 ? `, in ${pieces} pieces that could not be joined` : '';
  return `${placed} on ${plural(rows, 'row')} and ${plural(columns, 'column')}${apart}.`;
}

function toJson({ made: { pieces }, crossword }: MadePuzzle): object {
  const { title, cells: grid, words } = crossword;
  return {
    title,
    grid,
    words: words.map(countedFrom1),
    pieces,
    given: givenCells(crossword).map(countedFrom1),
  };
}

function countedFrom1<Placed extends Cell>(placed: Placed): Placed {
  return { ...placed, row: placed.row + 1, column: placed.column + 1 };
}
