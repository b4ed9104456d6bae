// Accepts or undoes each move by the Metropolis rule. The board may have flaws for a while (extra groups where one is
// required, locked words that lack a crossing), at a charge that grows for as long as they last.
import { score } from '../board';
import { oneGroup } from '../level';
import { columns, rows } from '../slots';
import { bestScore, createBest, noteChanges, recordBest } from './best';
import { createConflicts } from './conflicts';
import { countGroups, countGroupsAfterChanges, createGroups } from './groups';
import { commit, createJournal, filledCells, undoTo } from './journal';
import { makeAnyMove, shedGroup } from './moves';
import { crowding, rent, setPrices, unit } from './prices';
import { fraction, seedRandom } from './random';
import { createRefill } from './refill';
import { countLockFaults, createLocks } from './start';
import * as tuning from './tuning';

let isPolishing = false;
let maySplit = true;
let extraGroups = 0;
let lockFaults = 0;
let flawedSteps = 0;
let temperature: f32 = 0;
let rentCharged: f32 = 0;

/** After `createBoard`, and before any word is given. */
export function prepareAnnealing(seed: f64, polish: bool): void {
  isPolishing = polish;
  maySplit = !oneGroup || max(rows, columns) <= tuning.SPLITTING_SIDE;
  seedRandom(seed);
  setPrices();
  createJournal();
  createLocks();
  createRefill();
  createConflicts();
  createGroups();
  createBest();
}

/** After the last word is given. */
export function beginAnnealing(): void {
  extraGroups = oneGroup ? max(0, countGroups() - 1) : 0;
  lockFaults = countLockFaults();
  accept();
}

export function anneal(steps: i32, progress: f32): void {
  const cooled = tuning.FIRST_TEMPERATURE * Mathf.pow(tuning.LAST_TEMPERATURE / tuning.FIRST_TEMPERATURE, progress);
  temperature = unit * (isPolishing ? tuning.POLISH_TEMPERATURE : cooled) * max(tuning.ROOMY_TEMPERATURE, crowding);
  rentCharged = isPolishing ? 0 : rent * tuning.RENT_IN_ACCEPTANCE * (1 - progress);
  for (; steps > 0; steps--) step();
}

function step(): void {
  const scoreBefore = score;
  const cellsBefore = filledCells;
  flawedSteps = extraGroups + lockFaults > 0 ? flawedSteps + 1 : 0;
  const sheds = extraGroups > 0 && fraction() < tuning.SHED_SHARE;
  if (sheds ? shedGroup() : makeAnyMove(maySplit)) {
    const gain = ((score - scoreBefore) as f32) - rentCharged * ((filledCells - cellsBefore) as f32);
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
  const groups = oneGroup ? max(0, (extraGroups === 0 ? countGroupsAfterChanges() : countGroups()) - 1) : 0;
  if (faults + groups > allowed || (groups > extraGroups && !maySplit)) return false;
  lockFaults = faults;
  extraGroups = groups;
  return true;
}

function accept(): void {
  noteChanges();
  commit();
  if (score > bestScore && extraGroups + lockFaults === 0) recordBest();
}
