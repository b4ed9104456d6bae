// Simulated annealing over ruin-and-recreate moves: a step removes or forces in a few words, mends the board around
// them, and keeps or undoes the result. Its work follows the words that moved, not the area of the grid.
//
// Between steps the board is a crozzle, but for its flaws: groups too many or too few, missed quotas, and locked
// words that lack a crossing or a covering word. A flaw is allowed at a penalty that grows for as long as it lasts.
import { NO_LIMIT } from '../../capacity';
import { board, NONE, slots } from '../board';
import { rules } from '../rules';
import { grid } from '../slots';
import { MOST_WORDS, wordList } from '../word-index';
import { extendBridge } from './bridge';
import { countGroups, countGroupsAfterChanges } from './groups';
import { changedWord, commit, ejectAll, isLocked, journal, place, placed, prepareJournal, undoTo } from './journal';
import { prepareMerits, prepareSeekingMerits, scale } from './merit';
import { disturb, move, shedOrphans } from './moves';
import { closeOpenPairs } from './open-pairs';
import * as parameters from './parameters';
import { countMisses, crossingsNeeded, ejectSurplus, hasQuotas, peel } from './quotas';
import { below, fraction, seedRandom } from './random';
import { prepareRefill, refill, removeUncrossed } from './refill';
import { SparseSet } from './sparse-set';
import { breaksRule, countLockFaults, locks } from './start';

@unmanaged
class Annealer {
  /** Of the best board without flaws, and NONE until there is one. */
  bestScore: i32;
  /** The board's groups where the rules count them, its other flaws, and for how many steps it has had any. */
  groups: i32;
  wordFlaws: i32;
  flawedSteps: i32;
  /** Whether a move may make a group too many. */
  maySplit: bool;
  hasQuotas: bool;
}

export const annealer = fixedRecord<Annealer>();
/** Where each word lies on the best board. */
export const annealedSlots = fixedArray<i32>(MOST_WORDS);
/** Recording a new best copies only these words. */
const movedSinceBest = new SparseSet(MOST_WORDS);

/** Once, after `createBoard`. The host then lays the locked words (see start.ts). */
export function prepareAnnealing(): void {
  annealer.maySplit = max(grid.rows, grid.columns) <= parameters.LONGEST_SIDE_TO_SPLIT;
  annealer.hasQuotas = hasQuotas() || rules.leastGroups > 1;
  annealedSlots.fill(NONE);
  prepareJournal();
  prepareRefill();
}

/** Leaves only the locked words, and no best. The host then lays the rest of the start, and calls `adoptBoard`. */
export function beginAnnealing(seed: f64): void {
  ejectAll();
  annealer.bestScore = NONE;
  annealer.flawedSteps = 0;
  seedRandom(seed);
  prepareMerits();
  if (annealer.hasQuotas) prepareSeekingMerits();
}

/** The temperature falls in a straight line as `progress` goes from 0 to 1. */
export function anneal(steps: i32, progress: f32): void {
  const heat = parameters.FIRST_TEMPERATURE + (parameters.LAST_TEMPERATURE - parameters.FIRST_TEMPERATURE) * progress;
  const temperature = scale.unit * heat * max(parameters.ROOMY_TEMPERATURE, scale.crowding);
  for (; steps > 0; steps--) step(temperature);
}

/** Tells whether the board may have changed. */
export function step(temperature: f32): bool {
  assert(journal.length === 0, 'A step was neither kept nor undone');
  annealer.flawedSteps = countFlaws() > 0 ? annealer.flawedSteps + 1 : 0;
  if (annealer.hasQuotas && annealer.flawedSteps > parameters.QUOTA_PATIENCE) restart();
  else if (needsBridge()) {
    extendBridge();
    adoptBoard();
  } else if (tryMove(temperature)) keepChanges();
  else {
    undoTo(0);
    return false;
  }
  return true;
}

/** Changes the board, and tells whether to keep the change. */
function tryMove(temperature: f32): bool {
  const scoreBefore = board.score;
  const mustKeepAll = placed.size === wordList.count && scale.crowding < parameters.ROOM_FOR_ALL && countFlaws() === 0;

  // Step 1. Disturb the board with a random move. One of them, shedding a group, adds only 0.2 ± 0.2% to the mean
  // score. It is kept because it is the way out of a board with too many groups.
  if (!disturb(annealer.maySplit, hasExtraGroups())) return false;
  ejectSurplus(move.forcedWord);

  // Step 2. Cover each open pair that this left, or remove one of its words.
  if (!closeOpenPairs(move.forcedWord, parameters.COVERING_SHARE)) return false;

  // Step 3. Give up on a move that has lost too many words, before the costliest step. Packing has few free
  // words with which to join groups again, so it also gives up where a large one is cut off.
  if (move.mostOrphans > 0 && annealer.groups === 1) {
    shedOrphans();
    if (countGroupsAfterChanges() > rules.mostGroups) return false;
  }
  if (placed.size < move.fewestWords) return false;

  // Step 4. Refill the room greedily, and then remove the words that lack crossings.
  refill(refillSize());
  if (annealer.hasQuotas && !peelToCore()) return false;
  removeUncrossed();
  if (mustKeepAll && placed.size < wordList.count) return false;

  // Step 5. The Metropolis rule: allow a loss with the chance exp(-loss / temperature). Before the first valid board
  // points count ever less, so that they cannot hold it in a shape whose flaws have no cure.
  const gain = (board.score - scoreBefore) as f32;
  const slack = (annealer.bestScore === NONE ? gain / impatience() : gain) - temperature * Mathf.log(fraction());

  // Step 6. What is left must pay the penalty for any new flaws. Groups cost most to count, so they come last.
  const penalty = scale.unit * parameters.FLAW_PENALTY * impatience();
  const flawsAllowed = countFlaws() + (floor(slack / penalty) as i32);
  if (flawsAllowed < 0) return false;
  const wordFlaws = countWordFlaws();
  if (wordFlaws > flawsAllowed) return false;
  const groups = recountGroups();
  if (wordFlaws + flawsOfGroups(groups) > flawsAllowed) return false;
  if (groups > max(annealer.groups, rules.mostGroups) && !annealer.maySplit) return false;
  annealer.wordFlaws = wordFlaws;
  annealer.groups = groups;
  return true;
}

function refillSize(): i32 {
  const isShort = annealer.hasQuotas && fraction() < parameters.SHORT_REFILL_SHARE;
  return isShort ? below(parameters.SHORT_REFILL_WORDS + 1) : parameters.WORDS_PER_REFILL;
}

/** Mostly removes the words that miss a quota, and at times leaves some for later moves to cross. False if that fails. */
function peelToCore(): bool {
  if (fraction() > parameters.PEEL_SHARE) return true;
  const enough = max(2 + below(crossingsNeeded()), 2);
  while (peel(enough)) if (!closeOpenPairs(NONE, 0)) return false;
  return true;
}

/** Lets the penalty start again from its lowest, on the best board if there is one. */
function restart(): void {
  annealer.flawedSteps = 0;
  if (annealer.bestScore === NONE) return;
  ejectAll();
  for (let word = 0; word < wordList.count; word++) {
    if (annealedSlots[word] !== NONE && !isLocked[word]) place(word, annealedSlots[word]);
  }
  adoptBoard();
}

/** Takes the board as it is, flaws and all. */
export function adoptBoard(): void {
  annealer.groups = countsGroups() ? countGroups() : 1;
  annealer.wordFlaws = countWordFlaws();
  keepChanges();
}

/** NONE until there is a crozzle. One may score 0. */
export function annealedScore(): i32 {
  return annealer.bestScore;
}

function keepChanges(): void {
  for (let change = 0; change < journal.length; change++) movedSinceBest.add(changedWord(change));
  commit();
  if (board.score <= annealer.bestScore || countFlaws() > 0 || placed.size === 0) return;
  assert(isCrozzle(), 'A board without flaws breaks a rule');
  for (let rank = 0; rank < movedSinceBest.size; rank++) {
    annealedSlots[movedSinceBest.at(rank)] = slots[movedSinceBest.at(rank)];
  }
  movedSinceBest.clear();
  if (annealer.hasQuotas && annealer.bestScore === NONE) prepareMerits();
  annealer.bestScore = board.score;
}

/** Bridges and ordinary moves take spells, since a crowded grid has no room for a bridge until it is shaken. */
function needsBridge(): bool {
  const areLocksApart = annealer.bestScore === NONE && locks.count > 0 && hasExtraGroups();
  return areLocksApart && (annealer.flawedSteps / parameters.BRIDGE_SPELL) % 2 === 0;
}

export function countFlaws(): i32 {
  return annealer.wordFlaws + flawsOfGroups(annealer.groups);
}

function countWordFlaws(): i32 {
  return countLockFaults() + (annealer.hasQuotas ? parameters.FLAWS_OF_MISS * countMisses() : 0);
}

/** An empty board is no crozzle, but no flaw either: any move leaves it. */
function flawsOfGroups(groups: i32): i32 {
  return max(0, groups - rules.mostGroups) + parameters.FLAWS_OF_MISS * max(0, rules.leastGroups - max(1, groups));
}

function hasExtraGroups(): bool {
  return annealer.groups > rules.mostGroups;
}

function countsGroups(): bool {
  return rules.leastGroups > 1 || rules.mostGroups < NO_LIMIT;
}

function recountGroups(): i32 {
  if (!countsGroups()) return 1;
  return annealer.groups === 1 ? countGroupsAfterChanges() : countGroups();
}

/** 1 on a board without flaws, and rising while it has any. */
function impatience(): f32 {
  return 1 + (annealer.flawedSteps as f32) / parameters.FLAW_PATIENCE;
}

function isCrozzle(): bool {
  for (let rank = 0; rank < placed.size; rank++) if (breaksRule(placed.at(rank))) return false;
  return placed.size > 0 && flawsOfGroups(countGroups()) + countMisses() === 0;
}
