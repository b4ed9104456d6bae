import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MOST_PLACED } from '../../../../../src-shared/crozzle/creator/beam/layout';
import {
  NODE_FIELDS,
  Path,
  ROOT,
  setNode,
  sortDepthFirst,
  TreeCopy,
} from '../../../../../src-shared/crozzle/creator/beam/tree';

/** The parent of each node but the root. A node's move is its own number. */
const PARENTS = fc
  .array(fc.nat(), { minLength: 1, maxLength: 80, size: 'max' })
  .map((picks) => [ROOT, ...picks.map((pick, k) => pick % (k + 1))]);

function treeOf(parents: number[]) {
  const tree = new Int32Array(parents.length * NODE_FIELDS);
  parents.forEach((parent, node) => setNode(tree, node, parent, node));
  return tree;
}

function lineOf(parents: number[], node: number): number[] {
  return node === ROOT ? [] : [...lineOf(parents, parents[node]), node];
}

test('in depth-first order, the leaves under any node are all together, and the tree is left as it was', () => {
  const property = fc.property(PARENTS, fc.nat(3), (parents, skipped) => {
    const tree = treeOf(parents);
    const chosen = [...parents.keys()].filter((node) => !parents.includes(node) && node % 4 !== skipped);
    const leaves = Int32Array.from([...chosen, -7]);
    sortDepthFirst(tree, leaves, chosen.length);
    const ordered = [...leaves];
    expect(ordered.pop()).toBe(-7);
    expect(ordered.toSorted((a, b) => a - b)).toEqual(chosen);
    for (const node of parents.keys()) {
      const under = ordered.map((leaf) => Number(lineOf(parents, leaf).includes(node)));
      expect(under.join('')).toMatch(/^0*1*0*$/);
    }
    expect(tree).toEqual(treeOf(parents));
  });
  fc.assert(property, { seed: 1 });
});

test('a path spells out each node, whichever it came from', () => {
  const property = fc.property(PARENTS, fc.array(fc.nat()), (parents, picks) => {
    const moves = new Int32Array(parents.length);
    const path = new Path(treeOf(parents), moves);
    for (const node of picks.map((pick) => pick % parents.length)) {
      const line = lineOf(parents, node);
      expect([...moves.subarray(0, path.goTo(node))]).toEqual(line);
      expect(path.countFrom(5)).toBe(line.filter((ancestor) => ancestor >= 5).length);
    }
  });
  fc.assert(property, { seed: 1 });
});

test('a copy spells out the same moves, and copies no node twice', () => {
  const property = fc.property(PARENTS, fc.array(fc.nat()), (parents, picks) => {
    const nodes = picks.map((pick) => pick % parents.length);
    const copy = new Int32Array(parents.length * NODE_FIELDS);
    const treeCopy = new TreeCopy(treeOf(parents), copy);
    const moves = new Int32Array(parents.length);
    const path = new Path(copy, moves);
    const lines = nodes.map((node) => lineOf(parents, node));
    expect(nodes.map((node) => [...moves.subarray(0, path.goTo(treeCopy.copyOf(node)))])).toEqual(lines);
    expect(treeCopy.nodeCount).toBe(1 + new Set(lines.flat()).size);
  });
  fc.assert(property, { seed: 1 });
});

test('a copy has room only while the longest path would fit', () => {
  const treeCopy = new TreeCopy(treeOf([ROOT, ROOT]), new Int32Array((1 + MOST_PLACED) * NODE_FIELDS));
  expect(treeCopy.hasRoom).toBe(true);
  treeCopy.copyOf(1);
  expect(treeCopy.hasRoom).toBe(false);
});
