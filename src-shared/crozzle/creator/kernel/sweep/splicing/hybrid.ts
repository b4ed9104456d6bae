// Joins the upper half of one state to the lower half of another. They share a seam, and their edges do not touch.
// So each across word keeps its crossings. A word of the seam may not, and a word may be in both halves.
import { MOST_LETTERS, MOST_ROWS } from '../../../sweep/layout';
import { has } from '../../bits';
import { crossingGain, maxCrossings } from '../../level';
import { lengths, letterOf, ownPoints } from '../../word-index';
import { height } from '../cursor';
import { Draft } from '../draft';
import { addNode, commonForebear, hasRoomForNodes } from '../history';
import * as sets from '../word-sets';
import * as placed from './placed';

export const hybrid = new Draft();
const lower = new Draft();

/** By row, with a bit for each column. */
const lettersAcross = changetype<StaticArray<u64>>(memory.data(MOST_ROWS * sizeof<u64>(), 16));
/** With a bit for each. */
let upperRows = 0;
/** So many of the placed words come after the history that the two states share. */
let newDownCount = 0;
let newAcrossCount = 0;

export function joinRows(upperState: usize, lowerState: usize, cut: i32): void {
  hybrid.read(upperState);
  lower.read(lowerState);
  upperRows = (1 << cut) - 1;
  for (let row = cut; row < height; row++) hybrid.put(row, lower.at(row));
}

function listWords(): void {
  const shared = commonForebear(hybrid.history, lower.history);
  placed.clear();
  placed.read(hybrid.history, shared, upperRows);
  placed.read(lower.history, shared, ~upperRows);
  newDownCount = placed.downCount;
  newAcrossCount = placed.acrossCount;
  placed.read(shared, 0, placed.ALL_ROWS);
  hybrid.history = shared;
}

/** False if it is taken already. */
function takeWord(word: i32): bool {
  if (!sets.includes(hybrid.free, word)) return false;
  sets.toggleWord(hybrid.free, word);
  hybrid.score += ownPoints[word];
  return true;
}

function layAcrossWord(move: i32): bool {
  lettersAcross[placed.firstRowOf(move)] |= placed.columnsOf(move);
  return takeWord(placed.wordOf(move));
}

/** After all the across words. */
function layDownWord(move: i32): bool {
  const word = placed.wordOf(move);
  let crossings = 0;
  for (let offset = 0; offset < lengths[word]; offset++) {
    const isCrossed = has(lettersAcross[placed.firstRowOf(move) + offset], placed.firstColumnOf(move));
    crossings += isCrossed;
    hybrid.score += isCrossed * crossingGain[letterOf(word, offset)];
  }
  return crossings > 0 && crossings <= maxCrossings && takeWord(word);
}

/** After the rows. Gives the hybrid its free words and its score, unless it breaks a rule. */
export function joinWords(): bool {
  listWords();
  sets.copy(hybrid.free, sets.noLongerThan(MOST_LETTERS));
  hybrid.score = 0;
  for (let row = 0; row < height; row++) lettersAcross[row] = 0;
  for (let k = 0; k < placed.acrossCount; k++) if (!layAcrossWord(placed.acrossMoves[k])) return false;
  for (let k = 0; k < placed.downCount; k++) if (!layDownWord(placed.downMoves[k])) return false;
  return true;
}

/** After the words. False if the history has no room for them. */
export function joinHistories(): bool {
  if (!hasRoomForNodes(newDownCount + newAcrossCount)) return false;
  for (let k = 0; k < newDownCount; k++) hybrid.history = addNode(hybrid.history, placed.downMoves[k]);
  for (let k = 0; k < newAcrossCount; k++) hybrid.history = addNode(hybrid.history, placed.acrossMoves[k]);
  return true;
}
