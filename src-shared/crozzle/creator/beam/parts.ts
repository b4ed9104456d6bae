// Cuts a finished crozzle down to a part that is a crozzle too, for the beam to grow anew.
import type { Place } from './expander';

type Word = readonly Place[];
/** A number from 0 up to 1. */
export type Fraction = () => number;

/** Less is kept first: either one side of a straight cut, or what lies far from one letter. */
function ranking(words: readonly Word[], fraction: Fraction): (place: Place) => number {
  if (fraction() < 0.5) {
    const angle = 2 * Math.PI * fraction();
    return ([row, column]) => row * Math.sin(angle) + column * Math.cos(angle);
  }
  const places = words.flat();
  const [holeRow = 0, holeColumn = 0] = places[Math.floor(fraction() * places.length)] ?? [];
  return ([row, column]) => -Math.hypot(row - holeRow, column - holeColumn);
}

/** The numbers of at least `count` of the words, or of all. They form one group. */
export function choosePart(words: readonly Word[], count: number, fraction: Fraction): number[] {
  const rankOf = ranking(words, fraction);
  const left = words
    .map((word, number) => ({ number, cells: word.map(String), rank: Math.max(...word.map(rankOf)) + fraction() }))
    .sort((a, b) => a.rank - b.rank);
  const kept: number[] = [];
  const filled = new Set<string>();

  const crosses = ({ cells }: { cells: string[] }): boolean => cells.some((cell) => filled.has(cell));
  const joinsLoosePair = ({ cells }: { cells: string[] }): boolean =>
    cells.some((cell, at) => filled.has(cell) && filled.has(cells[at + 1] ?? ''));

  function nextAt(): number {
    const payer = left.findIndex(joinsLoosePair);
    if (payer >= 0) return payer;
    if (kept.length === 0) return 0;
    return kept.length < Math.max(2, count) ? left.findIndex(crosses) : -1;
  }

  for (let at = nextAt(); at >= 0 && left.length > 0; at = nextAt()) {
    const word = left.splice(at, 1)[0]!;
    for (const cell of word.cells) filled.add(cell);
    kept.push(word.number);
  }
  return kept;
}
