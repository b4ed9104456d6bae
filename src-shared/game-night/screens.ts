import { allowedBets } from './bet';
import { legalMoves } from './play';
import { unwind, viewRound, type Round } from './round';
import { payoutFor, RENT, RULES } from './rules';
import {
  allResults,
  endingOf,
  purseOf,
  pursesOf,
  resultOnShow,
  returnOf,
  sittingOf,
  sittingResults,
  type NightState,
} from './state';
import type { NightView, Screen } from './view';
import { endingInWords, lastMoveInWords, purseInWords, resultInWords, sittingInWords, WELCOME } from './words';

type Announced = Screen & { readonly announcement: string };

function menuScreen(state: NightState, purse: number): Announced {
  if (state.results.length === 0) return { screen: 'menu', sitting: null, summary: WELCOME, announcement: WELCOME };
  const game = sittingResults(state)[0]?.game;
  const sitting = game ? sittingOf(state, game) : null;
  const standing = `${purseInWords(purse)} You need ${RENT - purse} more for the rent.`;
  const summary = sitting ? `${sittingInWords(sitting)} ${standing}` : standing;
  return { screen: 'menu', sitting, summary, announcement: summary };
}

function roundScreen(state: NightState, purse: number, stake: number, round: Round): Announced {
  const view = viewRound(round);
  const onShow = { rules: RULES[round.game], stake, round: view, payout: payoutFor(round.game, view.score) };
  const move = lastMoveInWords(round);
  const result = resultOnShow(state);
  if (!result) {
    const justDealt = unwind(round).moves.length === 0;
    return { screen: 'play', ...onShow, announcement: justDealt ? `You bet ${stake} gil. ${move}` : move };
  }
  const summary = resultInWords(result);
  const paid = { ...onShow, returned: returnOf(result), sitting: sittingOf(state, round.game), summary };
  const ending = endingOf(state);
  if (!ending) return { screen: 'result', ...paid, announcement: `${move} ${summary} ${purseInWords(purse)}` };
  const results = allResults(state);
  const farewell = endingInWords(ending, purse, results.length);
  const announcement = `${move} ${summary} ${farewell} ${sittingInWords(paid.sitting)}`;
  return { screen: 'end', ...paid, ending, farewell, purses: pursesOf(results), announcement };
}

function screenOf(state: NightState, purse: number): Announced {
  const { place } = state;
  if (place.at === 'menu') return menuScreen(state, purse);
  if (place.at === 'round') return roundScreen(state, purse, place.stake, place.round);
  const rules = RULES[place.game];
  if (place.at === 'rules') return { screen: 'rules', rules, announcement: `The rules of ${rules.title}.` };
  const allowed = allowedBets(purse);
  const stake = state.results.at(-1)?.stake;
  const lastBet = stake !== undefined && stake <= purse ? stake : null;
  return { screen: 'bet', rules, allowed, lastBet, announcement: `${purseInWords(purse)} ${allowed}` };
}

export function viewNight(state: NightState): NightView {
  const purse = purseOf(state);
  return { ...screenOf(state, purse), purse, rent: RENT, rounds: allResults(state).length, legal: legalMoves(state) };
}
