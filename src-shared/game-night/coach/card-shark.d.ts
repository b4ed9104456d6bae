import type { Guess } from '../moves';
import type { CardSharkView } from '../view';
export interface GuessAdvice {
  readonly unseen: number;
  /** How many unseen cards are higher than the last card, lower, or of its rank. */
  readonly cards: Readonly<Record<Guess | 'equal', number>>;
  readonly chances: Readonly<Record<Guess | 'equal', number>>;
  readonly best: Guess;
}
/** The mean return of each guess, in stakes, with best play after it. */
export declare function returnsOfGuesses(view: CardSharkView): Record<Guess, number>;
export declare function unseenSides(view: CardSharkView): GuessAdvice['cards'];
/** The best guess is the side with more unseen cards or, of equal sides, the one that returns more. */
export declare function adviseGuess(view: CardSharkView): GuessAdvice | null;
