// Accepts or undoes each move by the Metropolis rule. The board may have flaws for a while (extra groups where one is
// required, locked words that lack a crossing), at a charge that grows for as long as they last.
import { board } from '../board';
import { rules } from '../rules';
import { grid } from '../slots';
import { wordList } from '../word-index';
import { bestScore, createBest, noteChanges, recordBest } from './best';
import { buildBridge } from './bridge';
import { createConflicts } from './conflicts';
import { countGroups, countGroupsAfterChanges, createGroups } from './groups';
import { commit, createJournal, placedCount, undoTo } from './journal';
import { makeAnyMove, shedGroup } from './moves';
import { crowding, setPrices, unit } from './prices';
import { fraction, seedRandom } from './random';
import { createRefill } from './refill';
import { countLockFaults, createLocks, lockCount } from './start';
import * as tuning from './tuning';

let maySplit = true;
let extraGroups = 0;
let lockFaults = 0;
let flawedSteps = 0;

/** After `createBoard`, and before any word is given. */
export function prepareAnnealing(seed: f64): void {
  maySplit = !rules.oneGroup || max(grid.rows, grid.columns) <= tuning.SPLITTING_SIDE;
  seedRandom(seed);
  setPrices();
  createJournal();
  createLocks();
  createRefill();
  createConflicts();
  createGroups();
  createBest();
}

/** Takes the board as it is, flaws and all. The host calls this after the last word is given. */
export function adoptBoard(): void {
  extraGroups = rules.oneGroup ? max(0, countGroups() - 1) : 0;
  lockFaults = countLockFaults();
  accept();
}

export function anneal(steps: i32, progress: f32): void {
  const heat = tuning.FIRST_TEMPERATURE + (tuning.LAST_TEMPERATURE - tuning.FIRST_TEMPERATURE) * progress;
  const temperature = unit * heat * max(tuning.ROOMY_TEMPERATURE, crowding);
  for (; steps > 0; steps--) {
    flawedSteps = extraGroups + lockFaults > 0 ? flawedSteps + 1 : 0;
    if (needsBridge()) {
      buildBridge();
      adoptBoard();
    } else tryMove(temperature);
  }
}

/** Bridges and ordinary moves take spells, since a crowded grid has no room for a bridge until it is shaken. */
function needsBridge(): bool {
  return bestScore === 0 && lockCount > 0 && extraGroups > 0 && ((flawedSteps / tuning.BRIDGE_SPELL) & 1) === 0;
}

function tryMove(temperature: f32): void {
  const scoreBefore = board.score;
  const keepsAll = placedCount === wordList.count && crowding < tuning.ROOM_FOR_ALL && flawedSteps === 0;
  const sheds = extraGroups > 0 && fraction() < tuning.SHED_SHARE;
  if ((sheds ? shedGroup() : makeAnyMove(maySplit)) && (!keepsAll || placedCount === wordList.count)) {
    const gain = (board.score - scoreBefore) as f32;
    // Until a first valid grid is found, points must not hold the board in a shape that cannot be mended.
    const weighted = bestScore > 0 ? gain : gain / impatience();
    if (affordsFlaws(weighted - temperature * Mathf.log(fraction()))) accept();
  }
  undoTo(0);
}

function impatience(): f32 {
  return 1 + (flawedSteps as f32) / tuning.FLAW_PATIENCE;
}

/** Whether `slack` points pay for the move's new flaws, which are then adopted. Groups are counted last. */
function affordsFlaws(slack: f32): bool {
  const allowed = (floor(slack / (unit * tuning.FLAW_CHARGE * impatience())) as i32) + extraGroups + lockFaults;
  if (allowed < 0) return false;
  const faults = countLockFaults();
  if (faults > allowed) return false;
  const groups = rules.oneGroup ? max(0, (extraGroups === 0 ? countGroupsAfterChanges() : countGroups()) - 1) : 0;
  if (faults + groups > allowed || (groups > extraGroups && !maySplit)) return false;
  lockFaults = faults;
  extraGroups = groups;
  return true;
}

function accept(): void {
  noteChanges();
  commit();
  if (board.score > bestScore && extraGroups + lockFaults === 0) recordBest();
}
