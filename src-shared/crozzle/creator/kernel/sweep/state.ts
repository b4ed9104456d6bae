// A state is a grid that is settled up to the current cell. Its future depends only on its rows and its free words,
// so it holds no letters: history.ts remembers those.
import { MOST_ROWS } from '../../sweep/layout';
import { scrambled } from '../bits';
import { OUTSIDE, Row } from './rows';
import { NO_WORD, WordSet } from './word-sets';

/** As it is stored, in 96 bytes. */
@unmanaged
export class State {
  upperRows: v128;
  lowerRows: v128;
  lowFree: v128;
  highFree: v128;
  /** The part of the evaluation that each column of the look-ahead gives. */
  lookahead: v128;
  evaluation: f32;
  score: i32;
  /** Its node in history.ts. */
  history: i32;
  /** Its parent's number at the cell before. Only fitting reads it. */
  parent: i32;

  get free(): WordSet {
    return changetype<WordSet>(changetype<usize>(this) + offsetof<State>('lowFree'));
  }
}

export const STATE_BYTES = offsetof<State>() as i32;

export function stateIn(array: usize, number: i32): State {
  return changetype<State>(array + number * STATE_BYTES);
}

const ROWS_OF_WALL = 8;

/** A state that is being changed. It has walls above and below, so that every row has neighbours. */
@unmanaged
export class Draft {
  wallAbove: v128 = i16x8.splat(OUTSIDE as i16);
  upperRows: v128;
  lowerRows: v128;
  wallBelow: v128 = i16x8.splat(OUTSIDE as i16);
  lowFree: v128;
  highFree: v128;
  lookahead: v128;
  evaluation: f32;
  score: i32;
  history: i32;
  /** The words that begin at the current cell, or NO_WORD. They are not in the history yet. */
  downWord: i32;
  acrossWord: i32;

  get free(): WordSet {
    return changetype<WordSet>(changetype<usize>(this) + offsetof<Draft>('lowFree'));
  }

  row(at: i32): Row {
    return load<u16>(this.addressOf(at));
  }

  setRow(at: i32, row: Row): void {
    assert(at >= 0 && at < MOST_ROWS, 'A wall is overwritten');
    store<u16>(this.addressOf(at), row as u16);
  }

  /** Changes the evaluation to match. */
  setLookahead(depth: i32, value: f32): void {
    const address = changetype<usize>(this) + offsetof<Draft>('lookahead') + depth * sizeof<f32>();
    this.evaluation += value - load<f32>(address);
    store<f32>(address, value);
  }

  /** Of the rows alone. */
  hash(): u64 {
    let hash: u64 = 0;
    for (let at = 0; at < MOST_ROWS; at += 4) hash = scrambled(rotl<u64>(hash, 29) ^ load<u64>(this.addressOf(at)));
    return hash;
  }

  copy(other: Draft): void {
    copyFields(this, other);
    this.downWord = other.downWord;
    this.acrossWord = other.acrossWord;
  }

  load(state: State): void {
    copyFields(this, state);
    this.downWord = this.acrossWord = NO_WORD;
  }

  store(state: State): void {
    copyFields(state, this);
  }

  private addressOf(at: i32): usize {
    assert(at >= -ROWS_OF_WALL && at < MOST_ROWS + ROWS_OF_WALL, 'A row is read beyond the walls');
    return changetype<usize>(this) + offsetof<Draft>('upperRows') + (at << 1);
  }
}

/** Field by field, since `memory.copy` would call into the engine. */
function copyFields<To extends State, From extends State>(to: To, from: From): void {
  to.upperRows = from.upperRows;
  to.lowerRows = from.lowerRows;
  to.lowFree = from.lowFree;
  to.highFree = from.highFree;
  to.lookahead = from.lookahead;
  to.evaluation = from.evaluation;
  to.score = from.score;
  to.history = from.history;
}
