import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  CHILD_EVALUATION,
  CHILD_FIELDS,
  CHILD_HASH,
  CHILD_SKELETON,
} from '../../../../../src-shared/crozzle/creator/beam/layout';
import { MOST_COUNTED, Selection, Tally } from '../../../../../src-shared/crozzle/creator/beam/selection';

/** Returns what the selection did, and the hashes of the candidates that it kept. */
function select(candidates: { evaluation: number; hash: number; skeleton: number }[], width: number) {
  const records = new Int32Array(candidates.length * CHILD_FIELDS);
  candidates.forEach(({ evaluation, hash, skeleton }, k) => {
    new Float32Array(records.buffer)[k * CHILD_FIELDS + CHILD_EVALUATION] = evaluation;
    records[k * CHILD_FIELDS + CHILD_HASH] = hash;
    records[k * CHILD_FIELDS + CHILD_SKELETON] = skeleton;
  });
  const { kept, cutoff } = new Selection(records, candidates.length, 6).select(0, candidates.length, width);
  return { cutoff, hashes: Array.from({ length: kept }, (_, k) => records[k * CHILD_FIELDS + CHILD_HASH]) };
}

test('selection drops duplicates, penalises near copies, and keeps the order', () => {
  const candidates = [
    { evaluation: 50, hash: 1, skeleton: 1 },
    { evaluation: 98, hash: 2, skeleton: 2 },
    { evaluation: 99, hash: 3, skeleton: 3 },
    { evaluation: 100, hash: 4, skeleton: 3 },
    { evaluation: 100, hash: 4, skeleton: 3 },
  ];
  expect(select(candidates, 2)).toEqual({ cutoff: 98, hashes: [2, 4] });
  expect(select(candidates, 3)).toEqual({ cutoff: 93, hashes: [2, 3, 4] });
  expect(select(candidates, 9)).toEqual({ cutoff: 50, hashes: [1, 2, 3, 4] });
});

/** All want one of the table's last two cells, so they must move on, and round its end. */
const CROWDED_HASHES = fc.array(
  fc.integer({ min: -20, max: 20 }).map((high) => (high << 20) | 0xffe | (high & 1)),
  { maxLength: 100, size: 'max' },
);

test('a tally counts as a plain map does, and forgets all when it is cleared', () => {
  const tally = new Tally(100);
  const property = fc.property(CROWDED_HASHES, (hashes) => {
    const counts = new Map();
    tally.clear(hashes.length);
    for (const hash of hashes) {
      counts.set(hash, (counts.get(hash) ?? 0) + 1);
      expect(tally.add(hash)).toBe(counts.get(hash));
    }
  });
  fc.assert(property, { seed: 1 });
});

test.each([0, -1, 0x1234_5678])('the count of %d stops at its limit', (hash) => {
  const tally = new Tally(2 * MOST_COUNTED);
  tally.clear(2 * MOST_COUNTED);
  const counts = Array.from({ length: MOST_COUNTED + 2 }, () => tally.add(hash));
  expect(counts.slice(-4)).toEqual([MOST_COUNTED - 1, MOST_COUNTED, MOST_COUNTED, MOST_COUNTED]);
});
