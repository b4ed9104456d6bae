// Each move disturbs the board and mends it. One that returns false must be undone.
import { letters, NONE, owners, slots } from '../board';
import { staysInside } from '../fit';
import { rules } from '../rules';
import { cellAt, columnOf, grid, rowOf, stride } from '../slots';
import { CHUNK, firstChunk, hookCount, hookOffset, hookWord, lengths, wordList } from '../word-index';
import { conflictCount, conflicts, findConflicts, forcedMerit } from './conflicts';
import { settle } from './debts';
import { collectGroup, reached } from './groups';
import { changedSlots, changedWord, changes, eject, locked, order, place, placedCount, remove } from './journal';
import { anyPlacedWord, anySlotOf, anyWordCrossing } from './picks';
import { unit } from './prices';
import { below, fraction } from './random';
import { refill, removeUncrossed } from './refill';
import { lockCount, slotInside } from './start';
import * as tuning from './tuning';

/** A move that leaves fewer words than this is given up before the costly refill. */
let fewestWords = 0;

export function makeAnyMove(maySplit: bool): bool {
  fewestWords = placedCount - tuning.WORDS_LOST;
  const dropShare = rules.oneGroup ? tuning.DROP_SHARE_OF_ONE_GROUP : tuning.DROP_SHARE;
  let draw = fraction();
  if (placedCount === 0 || (draw -= dropShare) < 0) return maySplit ? drop() : startAfresh();
  if ((draw -= tuning.SHIFT_SHARE) < 0) return shift();
  if (!rules.oneGroup && (draw -= tuning.SLIDE_SHARE) < 0) return slideGroup();
  if ((draw -= tuning.RECTANGLE_SHARE) < 0) return clearRectangle();
  return draw < tuning.CHAIN_SHARE ? clearChain() : hang(anySlotOf(anyPlacedWord()) ^ 1);
}

/** Removes a whole group that holds no locked word; the largest only where others are locked. */
export function shedGroup(): bool {
  const size = collectGroup(anyPlacedWord());
  if (lockCount === 0 && size * 2 > placedCount) return false;
  for (let k = 0; k < size; k++) if (locked[reached[k]]) return false;
  for (let k = 0; k < size; k++) remove(reached[k]);
  fewestWords = 0;
  return mend(NONE, 0);
}

/** Forces in the best of a few words through one letter. */
function hang(anchor: i32): bool {
  const letter = letters[anchor >> 1];
  let bestWord = NONE;
  let bestSlot = NONE;
  let bestMerit = -unit * tuning.HANG_LOSS;
  for (let tries = tuning.HANG_TRIES; tries > 0; tries--) {
    const hook = firstChunk[letter] * CHUNK + below(hookCount[letter]);
    const word: i32 = hookWord[hook];
    const offset: i32 = hookOffset[hook];
    const slot = anchor - offset * stride(anchor);
    if (slot === slots[word] || word === owners[anchor ^ 1] || !staysInside(word, anchor, offset)) continue;
    if (!findConflicts(word, slot) || forcedMerit <= bestMerit) continue;
    bestWord = word;
    bestSlot = slot;
    bestMerit = forcedMerit;
  }
  return bestWord !== NONE && force(bestWord, bestSlot);
}

/** Forces in a word anywhere, a free one if there is any. This is how new groups begin. */
function drop(): bool {
  const from = placedCount < wordList.count ? placedCount : 0;
  const word = order[from + below(wordList.count - from)];
  const direction = below(2);
  const firstRows = grid.rows - direction * (lengths[word] - 1);
  const firstColumns = grid.columns - (1 - direction) * (lengths[word] - 1);
  if (firstRows <= 0 || firstColumns <= 0) return false;
  return force(word, cellAt(below(firstRows), below(firstColumns)) * 2 + direction);
}

/** A single group may have begun among the few words that cross no others. */
function startAfresh(): bool {
  if (placedCount > tuning.WORDS_PER_REFILL) return false;
  for (let rank = placedCount - 1; rank >= 0; rank--) eject(order[rank]);
  fewestWords = 0;
  return drop();
}

function force(word: i32, slot: i32): bool {
  if (!findConflicts(word, slot) || conflictCount > tuning.WORDS_LOST + 1) return false;
  displace(word, slot);
  return mend(word, 0);
}

/** Lays a word whose conflicts have just been found. */
function displace(word: i32, slot: i32): void {
  for (let k = 0; k < conflictCount; k++) remove(conflicts[k]);
  place(word, slot);
}

function clearRectangle(): bool {
  const centre = anySlotOf(anyPlacedWord()) >> 1;
  const height = 1 + below(tuning.RECTANGLE_SIDE);
  const width = 1 + below(tuning.RECTANGLE_SIDE);
  const top = rowOf(centre) - below(height);
  const left = columnOf(centre) - below(width);
  for (let row = max(0, top); row < min(grid.rows, top + height); row++) {
    const end = cellAt(row, min(grid.columns, left + width)) * 2;
    for (let slot = cellAt(row, max(0, left)) * 2; slot < end; slot++) eject(owners[slot]);
  }
  return mend(NONE, 0);
}

/** Removes a word, then one that crossed it, and so on. */
function clearChain(): bool {
  let word = anyPlacedWord();
  for (let left = 1 + below(tuning.CHAIN_LENGTH); left > 0 && word !== NONE; left--) {
    const next = anyWordCrossing(word);
    eject(word);
    word = next;
  }
  return changes > 0 && mend(NONE, 0);
}

/** Moves everything by one cell, which trades the words at one edge for room at the other. */
function shift(): bool {
  if (placedCount > tuning.SHIFTED_WORDS || lockCount > 0) return false;
  const sign = below(2) * 2 - 1;
  const down = below(2) * sign;
  const right = down === 0 ? sign : 0;
  while (placedCount > 0) remove(order[0]);
  const lifted = changes;
  layMoved(down, right);
  return mend(NONE, lifted);
}

/** Moves a small group by one cell, and ejects what is then in its way. */
function slideGroup(): bool {
  const size = collectGroup(anyPlacedWord());
  if (size > tuning.SLID_WORDS) return false;
  const down = below(3) - 1;
  const right = below(3) - 1;
  for (let k = 0; k < size; k++) eject(reached[k]);
  if (changes < size) return false;
  layMoved(down, right);
  return mend(NONE, 0);
}

/** Lays the words that this move has lifted again, as far as they fit, a little way from where they lay. */
function layMoved(down: i32, right: i32): void {
  for (let change = 0, lifted = changes; change < lifted; change++) {
    const word = changedWord(change);
    const old = changedSlots[change];
    const slot = slotInside(word, rowOf(old >> 1) + down, columnOf(old >> 1) + right, old & 1);
    if (slot !== NONE && findConflicts(word, slot)) displace(word, slot);
  }
}

function mend(kept: i32, firstChange: i32): bool {
  if (!settle(kept) || placedCount < fewestWords) return false;
  refill(firstChange);
  removeUncrossed();
  return true;
}
