// The ways to disturb the board. Each leaves holes and open pairs for annealer.ts to mend, or returns false to give up.
import { letters, NONE, owners, slots } from '../board';
import { staysInside } from '../fit';
import { leastCrossings, rules } from '../rules';
import { ACROSS, cellAt, columnOf, DOWN, grid, rowOf, stride } from '../slots';
import { firstHookOf, hookCount, hookOffset, hookWord, lengths, letterOf, wordList } from '../word-index';
import { BLOCKED, conflicts, displaceConflicts, findConflicts } from './conflicts';
import { collectGroup, collectSmallGroup, reached } from './groups';
import { changedEnd, changedSlots, eject, ejectAll, isLocked, isRemoval, journal, placed, remove } from './journal';
import { scale } from './merit';
import * as parameters from './parameters';
import { anyFreeWord, anyPlacedWord, anySlotOf, anyWordCrossing, below, fraction } from './random';
import { locks } from './start';

/** What the last move asks of the mending. */
@unmanaged
class Move {
  /** A word that must stay, or NONE. */
  forcedWord: i32;
  /** With fewer words left on the board, the move is not worth a refill. */
  fewestWords: i32;
  /** Only packing sets the rest. This is how often a move goes for a word that is off the board. */
  insertShare: f32;
  /** The words of the largest group that `shedOrphans` removes. */
  mostOrphans: i32;
}

export const move = fixedRecord<Move>();

export function disturb(maySplit: bool, hasExtraGroups: bool): bool {
  move.forcedWord = NONE;
  move.fewestWords = placed.size - parameters.MOST_WORDS_LOST;
  if (hasExtraGroups && fraction() < parameters.SHED_SHARE) return shedGroup();
  let draw = fraction();
  if (placed.size === 0 || (draw -= dropShare()) < 0)
    return maySplit || rules.mostGroups > 1 ? dropWord() : startAfresh();
  if (placed.size < wordList.count && move.insertShare > 0 && fraction() < move.insertShare) return insertWord();
  if ((draw -= parameters.RECTANGLE_SHARE) < 0) return clearRectangle();
  return draw < parameters.CHAIN_SHARE ? clearChain() : hangWord();
}

function dropShare(): f32 {
  if (rules.mostGroups === 1) return parameters.DROP_SHARE_OF_ONE_GROUP;
  return min(leastCrossings[ACROSS], leastCrossings[DOWN]) > 0
    ? parameters.DROP_SHARE
    : parameters.DROP_SHARE_OF_LONE_WORDS;
}

/** Forces in the best of a few words through one letter of the board. */
function hangWord(): bool {
  const anchor = anySlotOf(anyPlacedWord()) ^ 1;
  const letter = letters[anchor >> 1];
  let bestWord = NONE;
  let bestSlot = NONE;
  let bestMerit = scale.unit * parameters.LEAST_HANG_MERIT;
  for (let tries = parameters.HANG_TRIES; tries > 0; tries--) {
    const hook = anyHookOf(letter);
    const word: i32 = hookWord[hook];
    const offset: i32 = hookOffset[hook];
    const slot = anchor - offset * stride(anchor);
    if (slot === slots[word] || word === owners[anchor ^ 1] || !staysInside(word, anchor, offset)) continue;
    const merit = findConflicts(word, slot);
    if (merit <= bestMerit) continue;
    bestWord = word;
    bestSlot = slot;
    bestMerit = merit;
  }
  return bestWord !== NONE && force(bestWord, bestSlot);
}

/** Forces in a free word, at the best of a few places where it crosses one of the board. */
function insertWord(): bool {
  const word = anyFreeWord();
  let bestSlot = NONE;
  let bestMerit = BLOCKED;
  for (let tries = parameters.INSERT_TRIES; tries > 0; tries--) {
    const offset = below(lengths[word]);
    const hook = anyHookOf(letterOf(word, offset));
    const crossed = slots[hookWord[hook]];
    if (crossed === NONE) continue;
    const anchor = (crossed + (hookOffset[hook] as i32) * stride(crossed)) ^ 1;
    if (!staysInside(word, anchor, offset)) continue;
    const slot = anchor - offset * stride(anchor);
    const merit = findConflicts(word, slot);
    if (merit <= bestMerit) continue;
    bestSlot = slot;
    bestMerit = merit;
  }
  return bestSlot !== NONE && force(word, bestSlot);
}

function anyHookOf(letter: i32): i32 {
  return firstHookOf[letter] + below(hookCount[letter]);
}

/** Forces in a word anywhere, a free one if there is any. This is how new groups begin. */
function dropWord(): bool {
  const firstRank = placed.size < wordList.count ? placed.size : 0;
  const word = placed.at(firstRank + below(wordList.count - firstRank));
  const direction = below(2);
  const firstRows = grid.rows - direction * (lengths[word] - 1);
  const firstColumns = grid.columns - (1 - direction) * (lengths[word] - 1);
  if (firstRows <= 0 || firstColumns <= 0) return false;
  return force(word, cellAt(below(firstRows), below(firstColumns)) * 2 + direction);
}

/** A single group that is still small may have begun among the few words that cross no others. */
function startAfresh(): bool {
  if (placed.size > parameters.WORDS_PER_REFILL) return false;
  ejectAll();
  move.fewestWords = 0;
  return dropWord();
}

function force(word: i32, slot: i32): bool {
  if (findConflicts(word, slot) === BLOCKED || conflicts.size > parameters.MOST_WORDS_LOST + 1) return false;
  displaceConflicts(word, slot);
  move.forcedWord = word;
  return true;
}

/** Removes every word that has a letter in a small rectangle. */
function clearRectangle(): bool {
  const centre = anySlotOf(anyPlacedWord()) >> 1;
  const height = 1 + below(parameters.RECTANGLE_SIDE);
  const width = 1 + below(parameters.RECTANGLE_SIDE);
  const top = rowOf(centre) - below(height);
  const left = columnOf(centre) - below(width);
  for (let row = max(0, top); row < min(grid.rows, top + height); row++) {
    const end = cellAt(row, min(grid.columns, left + width)) * 2;
    for (let slot = cellAt(row, max(0, left)) * 2; slot < end; slot++) eject(owners[slot]);
  }
  return true;
}

/** Removes a word, then one that crossed it, and so on. */
function clearChain(): bool {
  let word = anyPlacedWord();
  for (let left = 1 + below(parameters.CHAIN_LENGTH); left > 0 && word !== NONE; left--) {
    const next = anyWordCrossing(word);
    eject(word);
    word = next;
  }
  return journal.length > 0;
}

/** Removes the small groups that a move has cut off a single one, so that the refill can lay their words anew. */
export function shedOrphans(): void {
  const most = min(move.mostOrphans, placed.size >> 1);
  for (let change = 0, changes = journal.length; change < changes; change++) {
    if (!isRemoval(change)) continue;
    const step = stride(changedSlots[change]);
    for (let slot = changedSlots[change], end = changedEnd(change); slot < end; slot += step) {
      const crossed: i32 = owners[slot ^ 1];
      if (crossed === NONE || !collectSmallGroup(crossed, most)) continue;
      if (move.forcedWord === NONE || !reached.has(move.forcedWord)) removeReached();
    }
  }
}

/** Removes the group that was last collected. */
export function removeReached(): void {
  for (let rank = 0; rank < reached.size; rank++) remove(reached.at(rank));
}

/** Removes a whole group that holds no locked word; the largest only where others are locked. */
function shedGroup(): bool {
  collectGroup(anyPlacedWord());
  if (locks.count === 0 && reached.size * 2 > placed.size) return false;
  for (let rank = 0; rank < reached.size; rank++) if (isLocked[reached.at(rank)]) return false;
  removeReached();
  move.fewestWords = 0;
  return true;
}
