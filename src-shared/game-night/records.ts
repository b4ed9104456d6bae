import { TURNED_COACHED, type Counts } from '../games/game';
import { replay, unwind } from './round';
import { payoutFor, RULES } from './rules';
import { allResults, endingOf, purseOf, pursesOf, resultOnShow, returnOf, type NightState } from './state';
import type { GameRules } from './view';
import { endingInWords, lastMoveInWords, purseInWords, resultInWords } from './words';

/** A line for each earlier round, then every move of the round on the table. */
export function history(state: NightState): string[] {
  const { results, place } = state;
  const purses = pursesOf(results);
  const lines = results.map((result, index) => {
    const outcome = `${resultInWords(result)} ${purseInWords(purses[index + 1]!)}`;
    return `Round ${index + 1}, ${RULES[result.game].title}. ${outcome}`;
  });
  if (place.at !== 'round') return lines;

  lines.push(`Round ${results.length + 1}, ${RULES[place.round.game].title}. You bet ${place.stake} gil.`);
  lines.push(...[unwind(place.round).dealt, ...replay(place.round)].map(lastMoveInWords));
  const result = resultOnShow(state);
  if (result) lines.push(`${resultInWords(result)} ${purseInWords(purseOf(state))}`);
  const ending = endingOf(state);
  return ending ? [...lines, endingInWords(ending, purseOf(state), results.length + 1)] : lines;
}

export function standing(state: NightState): string | null {
  const { results, place } = state;
  if (endingOf(state) || (results.length === 0 && place.at !== 'round')) return null;
  const purse = `${purseOf(state)} gil in the purse`;
  if (place.at !== 'round' || resultOnShow(state)) return purse;
  return `${purse}, ${place.stake} on ${RULES[place.round.game].title}`;
}

/** A round is counted by the move that ends it. */
export function count(before: NightState, after: NightState): Counts {
  const result = resultOnShow(after);
  if (!result || resultOnShow(before)) return {};
  const { game, stake, score } = result;
  const ending = endingOf(after);
  return {
    [`${game}.rounds`]: 1,
    [`${game}.${payoutFor(game, score).name}`]: 1,
    [`${game}.staked`]: stake,
    [`${game}.returned`]: returnOf(result),
    ...(ending && { [`nights.${ending}`]: 1 }),
  };
}

/** The stake of an unfinished round is lost, so that giving up hides no loss. */
export function countAbandoned(state: NightState): Counts {
  const { place } = state;
  const night = { 'nights.abandoned': 1 };
  if (place.at !== 'round' || resultOnShow(state)) return night;
  const { game } = place.round;
  return { ...night, [`${game}.rounds`]: 1, [`${game}.abandoned`]: 1, [`${game}.staked`]: place.stake };
}

export function roundsToRent(state: NightState): number | null {
  return endingOf(state) === 'rent' ? allResults(state).length : null;
}

function labelsOf({ id, title, payouts }: GameRules): [name: string, label: string][] {
  const label = (name: string, words: string): [string, string] => [`${id}.${name}`, `${title}: ${words}`];
  return [
    label('rounds', 'rounds'),
    ...payouts.map(({ name }) => label(name, `paid ${name}`)),
    label('abandoned', 'abandoned'),
    label('staked', 'gil staked'),
    label('returned', 'gil returned'),
  ];
}

export const STATISTICS = {
  'nights.rent': 'Nights that made the rent',
  'nights.ruin': 'Nights that emptied the purse',
  'nights.abandoned': 'Nights abandoned',
  [TURNED_COACHED]: 'Nights that turned to the coach',
  ...Object.fromEntries(Object.values(RULES).flatMap(labelsOf)),
};
