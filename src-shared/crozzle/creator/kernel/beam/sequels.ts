// Remembers how much better than usual a state's best child was, by the setting of the state's new words: its sequel.
// A part of that is added to the key of later states with that setting, which so look ahead without being expanded.
import { fetch, isKnown, MOST_POINTS, recall, remember, TABLE_BYTES } from './setting-table';

const SEQUELS = memory.data(TABLE_BYTES, 16);

/** The part of a surprise that is learnt, the first time and later. These foretell the next one best. */
const FIRST_RATE: f32 = 0.5;
const LATER_RATE: f32 = 0.2;
/** The usual step follows the last few hundred new settings, since it changes as the grid fills. */
const USUAL_RATE: f32 = 0.005;
/** A greater surprise comes of one lucky state. */
const MOST_SURPRISE: f32 = 30;
/** Few children further below the floor are looked at, so all of those count as lying this far. */
const DEEPEST_SEEN: f32 = -12;
/** A setting that nothing is known of is worth a try. */
const BONUS_OF_NEW_SETTING: f32 = 8;

let partHeeded: f32 = 0;
export let heedsSequels = false;
/** From a state's lead to its best child's. */
let usualStep: f32 = 0;
let bestLead: f32 = 0;

export function tuneSequels(part: f32): void {
  partHeeded = part;
  heedsSequels = part > 0;
}

export function fetchSequel(setting: u32): void {
  fetch(SEQUELS, setting);
}

export function bonusOfSequel(setting: u32): f32 {
  return isKnown(SEQUELS, setting) ? partHeeded * recall(SEQUELS, setting, 0) : BONUS_OF_NEW_SETTING;
}

export function beginSequel(): void {
  bestLead = DEEPEST_SEEN;
}

/** The state tries its older words too, so its children tell nothing of its new ones. */
export function forgoSequel(): void {
  bestLead = Infinity;
}

/** `lead` is how far a child lies above the floor. It has the child's own bonus, so a sequel reaches several steps. */
export function noteInSequel(lead: f32): void {
  if (lead > bestLead) bestLead = lead;
}

/** After the state is expanded. `ownLead` is how far it lay above its cut without a bonus. */
export function learnSequel(setting: u32, ownLead: f32): void {
  if (!(abs(ownLead) < MOST_POINTS && bestLead < MOST_POINTS)) return;
  const sequel = recall(SEQUELS, setting, 0);
  const expected = max(DEEPEST_SEEN, ownLead + usualStep + sequel);
  const surprise = max(-MOST_SURPRISE, min(MOST_SURPRISE, bestLead - expected));
  const isNew = !isKnown(SEQUELS, setting);
  if (isNew) usualStep += USUAL_RATE * surprise;
  remember(SEQUELS, setting, sequel + select(FIRST_RATE, LATER_RATE, isNew) * surprise);
}
