import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MOST_COUNTED, Tally } from '../../../../src-shared/crozzle/creator/beam/tally';

/** All want one of the table's last two cells, so they must move on, and round its end. */
const CROWDED_HASHES = fc.array(
  fc.integer({ min: -20, max: 20 }).map((high) => (high << 20) | 0xffe | (high & 1)),
  { maxLength: 100, size: 'max' },
);

test('it counts as a plain map does, and forgets all when it is cleared', () => {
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
