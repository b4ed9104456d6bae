import { cardName } from '../cards/deck';
import { plural } from '../plural';
import { comparisons, viewCards, type CardSharkRound } from './card-shark';
import type { Round } from './round';
import { OPENING_PURSE, payoutFor, RENT, RULES } from './rules';
import { viewBox, type ShutTheBoxRound } from './shut-the-box';
import { returnOf, type Result } from './state';
import type { Ending, Sitting, Tiles } from './view';

/** "8", "3 and 5". */
export const tilesInWords = (tiles: Tiles): string => tiles.join(' and ');

export const WELCOME = [
  'Welcome to 221 Game Night, the show where you play for your rent!',
  `You have ${OPENING_PURSE} gil and the rent is ${RENT}: make it in as few rounds as you can.`,
  'The money is imaginary, so nothing real is won or lost.',
].join(' ');

export const purseInWords = (purse: number): string => `Your purse holds ${purse} gil.`;

function lastCardInWords(round: CardSharkRound): string {
  const { cards, guesses, score } = viewCards(round);
  const card = cards.map(cardName).at(-1);
  const guess = guesses.at(-1);
  if (!guess) return `The first card is the ${card}.`;
  const answer = comparisons(cards).at(-1);
  const verdict = answer === guess ? `Right: that makes ${score}.` : 'Wrong.';
  return `You guessed ${guess}. The ${card} is ${answer === 'equal' ? 'of equal rank' : answer}. ${verdict}`;
}

function lastTurnInWords(round: ShutTheBoxRound): string {
  const { dice, up, choices } = viewBox(round);
  if (!dice) return `All ${up.length} tiles are up.`;
  const turned = round.turned[round.rolls - 1];
  if (turned) {
    return `You turned down ${tilesInWords(turned)}. ${up.length > 0 ? `Still up: ${up.join(', ')}.` : 'The box is shut!'}`;
  }
  const offer = choices.length > 0 ? `Turn down ${choices.map(tilesInWords).join(', or ')}.` : 'No move is possible.';
  return `You rolled ${dice[0]} and ${dice[1]}. ${offer}`;
}

export function lastMoveInWords(round: Round): string {
  return round.game === 'card-shark' ? lastCardInWords(round) : lastTurnInWords(round);
}

function scoreInWords({ game, score }: Result): string {
  if (game === 'shut-the-box') return `${plural(score, 'tile')} left up`;
  return `${score} right ${score === 1 ? 'guess' : 'guesses'}`;
}

function paymentInWords(result: Result): string {
  const { name } = payoutFor(result.game, result.score);
  if (name === 'nothing') return `you lose your ${result.stake} gil`;
  if (name === 'even') return `even, so you get your ${result.stake} gil back`;
  return `${name}, so your ${result.stake} gil returns ${returnOf(result)}`;
}

export const resultInWords = (result: Result): string => `${scoreInWords(result)}: ${paymentInWords(result)}.`;

export function sittingInWords({ game, rounds, net }: Sitting): string {
  const outcome = net === 0 ? 'broke even' : `${net > 0 ? 'won' : 'lost'} ${Math.abs(net)} gil`;
  return `You ${outcome} in ${plural(rounds, 'round')} of ${RULES[game].title}.`;
}

export function endingInWords(ending: Ending, purse: number, rounds: number): string {
  return ending === 'rent'
    ? `Congratulations! After ${plural(rounds, 'round')} you have ${purse} gil, and can pay the rent of ${RENT}.`
    : `Your purse is empty after ${plural(rounds, 'round')}, and the night is over.`;
}
