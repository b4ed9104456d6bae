// Locked words may lie apart. Each then begins a group, and a state is a crozzle only once words have joined them all.
// The groups are a union-find forest whose roots are locked words. Paths are not compressed, so a join can be undone.
import { NONE, owners } from '../board';
import { stride } from '../slots';
import { lengths, MOST_WORDS } from '../word-index';

/** By word: one of its group that is nearer the root, or itself. */
const links = fixedArray<i32>(MOST_WORDS);
/** By former root: the word that joined its group to another. */
const joiners = fixedArray<i32>(MOST_WORDS);
/** The roots that `countGroupsCrossed` last found. */
const roots = fixedArray<i32>(MOST_WORDS);

/** For a word that is not laid yet. */
export function countGroupsCrossed(word: i32, first: i32): i32 {
  let count = 0;
  for (let offset = 0; offset < lengths[word]; offset++) {
    let root: i32 = owners[(first + offset * stride(first)) ^ 1];
    if (root === NONE) continue;
    while (links[root] !== root) root = links[root];
    roots[count] = root;
    let earliest = 0;
    while (roots[earliest] !== root) earliest++;
    if (earliest === count) count++;
  }
  return count;
}

/** Just before the word is laid. Returns how many groups it makes into one. */
export function joinGroups(word: i32, first: i32): i32 {
  const count = countGroupsCrossed(word, first);
  links[word] = count > 0 ? roots[0] : word;
  joiners[word] = NONE;
  for (let k = 1; k < count; k++) {
    links[roots[k]] = roots[0];
    joiners[roots[k]] = word;
  }
  return count;
}

/** Makes a locked word a root again, if it was this word that joined its group to another. */
export function undoJoin(locked: i32, word: i32): void {
  if (joiners[locked] !== word) return;
  links[locked] = locked;
  joiners[locked] = NONE;
}
