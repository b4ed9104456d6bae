// A state that is being worked on. Its rows have a wall before and after, so that each has two neighbours.
import {
  MOST_ROWS,
  STATE_COLUMNS,
  STATE_FREE,
  STATE_HISTORY,
  STATE_KEY,
  STATE_PARENT,
  STATE_SCORE,
} from '../../sweep/layout';
import { scrambled } from '../bits';
import { addNode } from './history';
import { OUTSIDE } from './tails';

@unmanaged
export class Draft {
  before: v128 = i16x8.splat(OUTSIDE as i16);
  upperRows: v128 = i16x8.splat(0);
  lowerRows: v128 = i16x8.splat(0);
  after: v128 = i16x8.splat(OUTSIDE as i16);
  firstFree: v128 = i16x8.splat(0);
  laterFree: v128 = i16x8.splat(0);
  /** What the best filling of each column adds to the key. */
  columns: v128 = f32x4.splat(0);
  key: f32 = 0;
  score: i32 = 0;
  history: i32 = 0;
  /** The words that begin at the cell in hand, or 0. */
  move: i32 = 0;

  /** The set of the words not yet used. */
  get free(): usize {
    return changetype<usize>(this) + offsetof<Draft>('firstFree');
  }

  private addressOf(row: i32): usize {
    return changetype<usize>(this) + offsetof<Draft>('upperRows') + (row << 1);
  }

  at(row: i32): i32 {
    return load<u16>(this.addressOf(row));
  }

  put(row: i32, contents: i32): void {
    store<u16>(this.addressOf(row), contents as u16);
  }

  /** Changes the key to match. */
  revalueColumn(depth: i32, value: f32): void {
    const address = changetype<usize>(this) + offsetof<Draft>('columns') + (depth << 2);
    this.key += value - load<f32>(address);
    store<f32>(address, value);
  }

  copy(other: Draft): void {
    this.upperRows = other.upperRows;
    this.lowerRows = other.lowerRows;
    this.firstFree = other.firstFree;
    this.laterFree = other.laterFree;
    this.columns = other.columns;
    this.key = other.key;
    this.score = other.score;
    this.history = other.history;
    this.move = other.move;
  }

  read(state: usize): void {
    this.upperRows = v128.load(state);
    this.lowerRows = v128.load(state, 16);
    this.firstFree = v128.load(state, STATE_FREE * 4);
    this.laterFree = v128.load(state, STATE_FREE * 4 + 16);
    this.columns = v128.load(state, STATE_COLUMNS * 4);
    this.key = load<f32>(state, STATE_KEY * 4);
    this.score = load<i32>(state, STATE_SCORE * 4);
    this.history = load<i32>(state, STATE_HISTORY * 4);
    this.move = 0;
  }

  /** `place` is the cell in hand, as a move has it. */
  write(state: usize, parent: i32, place: i32): void {
    v128.store(state, this.upperRows);
    v128.store(state, this.lowerRows, 16);
    v128.store(state, this.firstFree, STATE_FREE * 4);
    v128.store(state, this.laterFree, STATE_FREE * 4 + 16);
    v128.store(state, this.columns, STATE_COLUMNS * 4);
    store<f32>(state, this.key, STATE_KEY * 4);
    store<i32>(state, this.score, STATE_SCORE * 4);
    const node = this.move === 0 ? this.history : addNode(this.history, this.move | place);
    store<i32>(state, node, STATE_HISTORY * 4);
    store<i32>(state, parent, STATE_PARENT * 4);
  }

  hash(): u64 {
    let hash: u64 = 0;
    for (let row = 0; row < MOST_ROWS; row += 4) {
      hash = scrambled(rotl<u64>(hash, 29) ^ load<u64>(this.addressOf(row)));
    }
    return hash;
  }
}
