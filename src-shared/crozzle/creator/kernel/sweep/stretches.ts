// Remembers the best filling of each stretch. States differ in their free words, so a filling is first made from the
// words that are in stock. If a state has used one of its words, the next is the best without that word, and so on.
import { highHalf, lowHalf, scrambled } from '../bits';
import { fill, listWordsOfFilling, traceFilling } from './filling';
import * as sets from './word-sets';

/** Most misses are stretches never seen before, so a larger table gains nothing. */
const MEMO_BITS = 14;
/** An entry begins with the filling's words, a byte for each, and ends with part of a hash. */
const WORD_COUNT = 7;
const WORTH = 8;
const TAG = 12;
const ENTRY_BYTES = 16;
const MEMO = memory.data(ENTRY_BYTES << MEMO_BITS, 16);

const IN_STOCK = memory.data(sets.SET_BYTES, 16);
const ALLOWED = memory.data(sets.SET_BYTES, 16);
const struckOut = fixedArray<u8>(sets.NO_WORD);
let struck = 0;

/** Part of every hash, so that a new one forgets all entries. */
let era: u64 = 0;

/** For new values too. The stock is then empty. */
export function forgetStretches(): void {
  era = scrambled(era + 1);
  memory.fill(IN_STOCK, 0, sets.SET_BYTES);
}

export function addToStock(words: usize): void {
  sets.unite(IN_STOCK, IN_STOCK, words);
}

function fillFromStock(stretch: v128, count: i32, depth: i32): f32 {
  sets.copy(ALLOWED, IN_STOCK);
  for (let k = 0; k < struck; k++) sets.toggleWord(ALLOWED, struckOut[k]);
  return fill(stretch, count, depth, ALLOWED);
}

export function worthOfStretch(stretch: v128, count: i32, depth: i32, free: usize): f32 {
  let hash = scrambled(rotl<u64>(scrambled(lowHalf(stretch) ^ era), 29) ^ (highHalf(stretch) + depth));
  struck = 0;
  while (true) {
    const entry = MEMO + ((hash >> (64 - MEMO_BITS)) as usize) * ENTRY_BYTES;
    const tag = (hash >> (32 - MEMO_BITS)) as u32;
    if (load<u32>(entry, TAG) !== tag) {
      store<u32>(entry, tag, TAG);
      store<f32>(entry, fillFromStock(stretch, count, depth), WORTH);
      store<u8>(entry, listWordsOfFilling(entry) as u8, WORD_COUNT);
    }
    const firstUsed = ctz(sets.missingFrom(free, v128.load(entry)));
    if (firstUsed >= (load<u8>(entry, WORD_COUNT) as i32)) return load<f32>(entry, WORTH);
    const word = load<u8>(entry + firstUsed);
    struckOut[struck++] = word;
    hash = scrambled(rotl<u64>(hash, 29) + word);
  }
}

/** Makes the filling afresh, since the table does not know its values. */
export function traceStretch(stretch: v128, count: i32, depth: i32, free: usize): f32 {
  worthOfStretch(stretch, count, depth, free);
  const worth = fillFromStock(stretch, count, depth);
  traceFilling();
  return worth;
}
