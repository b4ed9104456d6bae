// Remembers how far the children that came of laying a word lay above its hope: its lift. What came of a word in the
// same setting before tells far more than its hope.
import { fetch, recall, remember, TABLE_BYTES } from './setting-table';

const LIFTS = memory.data(TABLE_BYTES, 16);

/** When a try comes to nothing, this part is kept of what the lift had to spare. */
const PART_KEPT: f32 = 0.8;
/** A word that is passed over gains this part of the margin, so that it is tried again in the end. */
const PART_REGAINED: f32 = 0.01;

let margin: f32 = 0;
export let remembersLifts = false;

export function tuneLifts(liftMargin: f32): void {
  margin = liftMargin;
  remembersLifts = isFinite(liftMargin);
}

export function fetchLift(setting: u32): void {
  fetch(LIFTS, setting);
}

/** The most that may be expected in this setting, or `guess` if it is new. */
export function expectedLift(setting: u32, guess: f32): f32 {
  return recall(LIFTS, setting, guess);
}

function noteLift(setting: u32, lift: f32): void {
  if (remembersLifts) remember(LIFTS, setting, lift);
}

export function notePassedOver(setting: u32, expected: f32): void {
  noteLift(setting, expected + PART_REGAINED * margin);
}

/** `needed` is the lift that reaches the floor, and `lead` how far the best child lay above its own. */
export function noteTried(setting: u32, expected: f32, needed: f32, lead: f32): void {
  noteLift(setting, needed + max(lead + margin, PART_KEPT * (expected - needed) - margin));
}
