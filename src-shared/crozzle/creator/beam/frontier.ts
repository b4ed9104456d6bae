// The states that wait to be expanded. Two stages in a row may be open at once, so even and odd ones have a side each.
import { STATE, type Commons } from './commons';
import {
  CHILD_FIELDS,
  CHILD_MEMO,
  CHILD_MOVES,
  CHILD_PARENT,
  MEMO_FIELDS,
  MEMO_PARENT_LEAD,
  MOST_MOVES,
} from './records';
import { deal } from './shares';
import { NODE_FIELDS, orderByKinship, ROOT, setNode } from './tree';

export function sideOf(stage: number): number {
  return stage & 1;
}

/** Reading needs no lock while the thread holds some of the stage's states. */
export class Frontier {
  readonly #commons: Commons;
  /** The same memory as the memos. */
  readonly #floats: Float32Array;
  readonly #deepestLead: number;

  constructor(commons: Commons, deepestLead: number) {
    const { memos } = commons;
    this.#commons = commons;
    this.#floats = new Float32Array(memos.buffer, memos.byteOffset, memos.length);
    this.#deepestLead = deepestLead;
  }

  stageAt(place: number): number {
    const latest = this.#commons.state[STATE.stage]! | 0;
    return sideOf(latest) === Number(place >= this.#commons.mostWidth) ? latest : latest - 1;
  }

  /** How far the node's parent lay above its cut. */
  parentLeadOf(stage: number, node: number): number {
    return Math.min(this.#deepestLead, this.#floats[this.#memoOf(stage, node) + MEMO_PARENT_LEAD]!);
  }

  roomIn(stage: number): number {
    return this.#commons.mostWidth - this.#commons.planted[sideOf(stage)]!;
  }

  /** Begins a new tree, with the empty board as its first stage. */
  openRoot(): void {
    const { state, frontier, firstNodes } = this.#commons;
    this.open(0);
    frontier[0] = firstNodes[0] = ROOT;
    state[STATE.nodes] = 1;
    this.#deal(0, 1);
  }

  open(stage: number): void {
    const { state, firstNodes, planted } = this.#commons;
    state[STATE.stage] = stage;
    firstNodes[sideOf(stage)] = state[STATE.nodes]!;
    planted[sideOf(stage)] = 0;
  }

  /** Makes states of the latest stage from the candidates at field `first` on, as far as the tree has room. */
  plant(stage: number, first: number, count: number): void {
    const { state, candidates, tree, frontier, memos } = this.#commons;
    const leaves = frontier.subarray(this.#nextPlaceIn(stage));
    const firstMemo = this.#memoOf(stage, 0);
    // The state holds floats. Without `| 0`, every index that follows from it would be a float too, and slow.
    let nodes = state[STATE.nodes]! | 0;
    let states = 0;
    for (; states < count && NODE_FIELDS * (nodes + MOST_MOVES) <= tree.length; states++) {
      const at = first + states * CHILD_FIELDS;
      let node = candidates[at + CHILD_PARENT]!;
      for (let k = 0; k < MOST_MOVES && candidates[at + CHILD_MOVES + k] !== 0; k++) {
        setNode(tree, nodes, node, candidates[at + CHILD_MOVES + k]!);
        node = nodes++;
      }
      leaves[states] = node;
      for (let k = 0; k < MEMO_FIELDS; k++)
        memos[firstMemo + node * MEMO_FIELDS + k] = candidates[at + CHILD_MEMO + k]!;
    }
    state[STATE.nodes] = nodes;
    orderByKinship(tree, leaves, states);
    this.#deal(stage, states);
  }

  #memoOf(stage: number, node: number): number {
    const { mostWidth, firstNodes } = this.#commons;
    return (sideOf(stage) * MOST_MOVES * mostWidth + node - firstNodes[sideOf(stage)]!) * MEMO_FIELDS;
  }

  #nextPlaceIn(stage: number): number {
    return sideOf(stage) * this.#commons.mostWidth + this.#commons.planted[sideOf(stage)]!;
  }

  #deal(stage: number, states: number): void {
    const { planted, unfinished } = this.#commons;
    const first = this.#nextPlaceIn(stage);
    planted[sideOf(stage)]! += states;
    unfinished[sideOf(stage)]! += states;
    deal(this.#commons, first, first + states);
  }
}
