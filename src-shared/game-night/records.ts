import type { Counts, StatisticsRow } from '../games/game';
import { replay, unwind } from './round';
import { OPENING_PURSE, payoutFor, RULES } from './rules';
import { endingOf, netOf, purseOf, resultOnShow, returnOf, type NightState } from './state';
import type { GameRules } from './view';
import { endingInWords, lastMoveInWords, purseInWords, resultInWords } from './words';

/** A line for each earlier round, then every move of the round on the table. */
export function history(state: NightState): string[] {
  const { results, place } = state;
  let purse = OPENING_PURSE;
  const lines = results.map((result, index) => {
    purse += netOf([result]);
    return `Round ${index + 1}, ${RULES[result.game].title}. ${resultInWords(result)} ${purseInWords(purse)}`;
  });
  if (place.at !== 'round') return lines;

  lines.push(`Round ${results.length + 1}, ${RULES[place.round.game].title}. You bet ${place.stake} gil.`);
  lines.push(...[unwind(place.round).dealt, ...replay(place.round)].map(lastMoveInWords));
  const result = resultOnShow(state);
  if (result) lines.push(`${resultInWords(result)} ${purseInWords(purseOf(state))}`);
  const ending = endingOf(state);
  return ending ? [...lines, endingInWords(ending, purseOf(state))] : lines;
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

export function statistics(counts: Counts): StatisticsRow[] {
  const row = (label: string, name: string): StatisticsRow => [label, String(counts[name] ?? 0)];
  const rowsOf = ({ id, title, payouts }: GameRules): StatisticsRow[] => [
    row(`${title}: rounds`, `${id}.rounds`),
    ...payouts.map(({ name }) => row(`${title}: paid ${name}`, `${id}.${name}`)),
    row(`${title}: gil staked`, `${id}.staked`),
    row(`${title}: gil returned`, `${id}.returned`),
  ];
  return [
    row('Nights that made the rent', 'nights.rent'),
    row('Nights that emptied the purse', 'nights.ruin'),
    ...Object.values(RULES).flatMap(rowsOf),
  ];
}
