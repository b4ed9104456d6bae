// The tree of all the states that an iteration has kept. A node is its parent and a move, and comes after its parent.
import { MOST_PLACED, WORD_BITS } from './layout';

const PARENT = 0;
const MOVE = 1;
/** Used only while nodes are put in order: the one that follows, or END. It is 0 at all other times. */
const NEXT = 2;
export const NODE_FIELDS = 3;

/** The empty board. */
export const ROOT = 0;
const END = -1;

/** States that follow one another mostly differ in no more than their last few nodes. */
const LEVELS_FETCHED = 7;
const fetched = new Int32Array(32);

export function wordOfMove(move: number): number {
  return move & ((1 << WORD_BITS) - 1);
}

export function parentOf(tree: Int32Array, node: number): number {
  return tree[node * NODE_FIELDS + PARENT]!;
}

export function setNode(tree: Int32Array, node: number, parent: number, move: number): void {
  tree[node * NODE_FIELDS + PARENT] = parent;
  tree[node * NODE_FIELDS + MOVE] = move;
}

/**
 * Brings the ancestors of the next few leaves into the cache. A walk up from one leaf waits for each node in turn, but
 * here the walks go side by side, and wait together.
 */
export function prefetchAncestors(tree: Int32Array, leaves: Int32Array, first: number, end: number): void {
  const count = Math.min(fetched.length, end - first);
  for (let k = 0; k < count; k++) fetched[k] = leaves[first + k]!;
  for (let level = 0; level < LEVELS_FETCHED; level++) {
    for (let k = 0; k < count; k++) fetched[k] = parentOf(tree, fetched[k]!);
  }
}

/** Links the node and its ancestors into the walk, just after the latest ancestor that is in it already. */
function joinWalk(tree: Int32Array, leaf: number): void {
  let eldest = leaf;
  let parent = parentOf(tree, leaf);
  for (; tree[parent * NODE_FIELDS + NEXT] === 0; parent = parentOf(tree, parent)) {
    tree[parent * NODE_FIELDS + NEXT] = eldest;
    eldest = parent;
  }
  tree[leaf * NODE_FIELDS + NEXT] = tree[parent * NODE_FIELDS + NEXT]!;
  tree[parent * NODE_FIELDS + NEXT] = eldest;
}

/** Sorts the first `count` leaves as a depth-first walk meets them, so that each is next to its closest relatives. */
export function sortDepthFirst(tree: Int32Array, leaves: Int32Array, count: number): void {
  if (count === 0) return;
  tree[ROOT * NODE_FIELDS + NEXT] = END;
  for (let k = 0; k < count; k++) {
    if (k % fetched.length === 0) prefetchAncestors(tree, leaves, k, count);
    joinWalk(tree, leaves[k]!);
  }
  for (let node = ROOT, found = 0; node !== END;) {
    const next = tree[node * NODE_FIELDS + NEXT]!;
    tree[node * NODE_FIELDS + NEXT] = 0;
    const isLeaf = next === END || parentOf(tree, next) !== node;
    if (isLeaf) leaves[found++] = node;
    node = next;
  }
}

/** Copies nodes and their ancestors into a tree that is begun anew. */
export class TreeCopy {
  readonly #from: Int32Array;
  readonly #to: Int32Array;
  readonly #copies = new Map([[ROOT, ROOT]]);

  constructor(from: Int32Array, to: Int32Array) {
    this.#from = from;
    this.#to = to;
  }

  get nodeCount(): number {
    return this.#copies.size;
  }

  /** For one more path, of any length. */
  get hasRoom(): boolean {
    return NODE_FIELDS * (this.nodeCount + MOST_PLACED) <= this.#to.length;
  }

  copyOf(node: number): number {
    if (!this.#copies.has(node)) {
      const parent = this.copyOf(parentOf(this.#from, node));
      setNode(this.#to, this.nodeCount, parent, this.#from[node * NODE_FIELDS + MOVE]!);
      this.#copies.set(node, this.nodeCount);
    }
    return this.#copies.get(node)!;
  }
}

/** Spells out one node after another as moves, and rewrites only what differs from the last. */
export class Path {
  readonly #tree: Int32Array;
  readonly #moves: Int32Array;
  /** By depth, from the root. */
  readonly #nodes = new Int32Array(MOST_PLACED + 1);
  readonly #newNodes = new Int32Array(MOST_PLACED);
  #length = 0;

  constructor(tree: Int32Array, moves: Int32Array) {
    this.#tree = tree;
    this.#moves = moves;
  }

  /** How many of the path's nodes are this one or later. */
  countFrom(firstNode: number): number {
    let count = 0;
    while (count < this.#length && this.#nodes[this.#length - count]! >= firstNode) count++;
    return count;
  }

  /** Returns the number of moves. */
  goTo(last: number): number {
    const tree = this.#tree;
    const nodes = this.#nodes;
    let length = this.#length;
    let added = 0;
    for (let node = last; node !== nodes[length];) {
      if (node < nodes[length]!) length--;
      else {
        this.#newNodes[added++] = node;
        node = parentOf(tree, node);
      }
    }
    while (added > 0) {
      const node = this.#newNodes[--added]!;
      this.#moves[length] = tree[node * NODE_FIELDS + MOVE]!;
      nodes[++length] = node;
    }
    return (this.#length = length);
  }
}
