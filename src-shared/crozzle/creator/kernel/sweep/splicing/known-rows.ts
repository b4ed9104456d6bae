// The rows of all the states, and of the hybrids that were tried. Most pairs of halves make rows that are known.
import { Draft } from '../draft';
import { Table } from './table';

/** Of further parts of the hashes. */
const table = new Table();
let room = 0;

export function createKnownRows(mostEntries: i32): void {
  table.create(mostEntries);
}

export function forgetRows(mostEntries: i32): void {
  room = mostEntries;
  table.clear(mostEntries);
}

/** False if they are known already, or there is no room for them. */
export function addRows(draft: Draft): bool {
  const hash = draft.hash();
  const tag = ((hash >> 16) as i32) | 1;
  let place = table.placeOf(hash, 0);
  for (let tries = 1; load<i32>(place) !== 0; place = table.placeOf(hash, tries++)) {
    if (load<i32>(place) === tag) return false;
  }
  if (room === 0) return false;
  room--;
  store<i32>(place, tag);
  return true;
}
