// How the states came about: a tree of the cells at which words begin. Node 0 is the empty grid.
import { reserve } from './reserve';

let earlier = new StaticArray<i32>(0);
let moves = new StaticArray<i32>(0);
/** While the tree is pruned: 0 for a node that no state descends from, and at last each node's new number. */
let renumbered = new StaticArray<i32>(0);
let capacity = 0;
let nodeCount = 1;
/** While states that are put aside need the nodes as they are: how many those are. Or else 0. */
let pinned = 0;

export function createHistory(nodes: i32): void {
  capacity = nodes;
  earlier = reserve(nodes);
  moves = reserve(nodes);
  renumbered = reserve(nodes);
}

export function forgetHistory(): void {
  nodeCount = 1;
}

export function pinHistory(): void {
  pinned = nodeCount;
}

/** Drops the nodes that were added since. */
export function returnToPin(): void {
  nodeCount = pinned;
  pinned = 0;
}

export function hasRoomForNodes(count: i32): bool {
  return nodeCount + count <= capacity;
}

export function addNode(before: i32, move: i32): i32 {
  earlier[nodeCount] = before;
  moves[nodeCount] = move;
  return nodeCount++;
}

export function nodeBefore(node: i32): i32 {
  return earlier[node];
}

export function moveOfNode(node: i32): i32 {
  return moves[node];
}

/** Keeps only the nodes that lead to those named at `count` addresses, and renames these. */
export function pruneHistory(first: usize, step: i32, count: i32): void {
  if (pinned > 0) return;
  const end = first + count * step;
  memory.fill(changetype<usize>(renumbered), 0, nodeCount * sizeof<i32>());
  for (let at = first; at < end; at += step) renumbered[load<i32>(at)] = 1;
  for (let node = nodeCount - 1; node > 0; node--) if (renumbered[node] !== 0) renumbered[earlier[node]] = 1;
  renumbered[0] = 0;
  const nodesBefore = nodeCount;
  forgetHistory();
  for (let node = 1; node < nodesBefore; node++) {
    if (renumbered[node] !== 0) renumbered[node] = addNode(renumbered[earlier[node]], moves[node]);
  }
  for (let at = first; at < end; at += step) store<i32>(at, renumbered[load<i32>(at)]);
}
