import type { GameId, Guess, NightMove } from './moves';

export type Roll = readonly [number, number];
export type Tiles = readonly number[];

/** What a score from `least` to `most` returns. A score is the right guesses, or the tiles left up. */
export interface PayoutStep {
  readonly least: number;
  readonly most: number;
  readonly name: 'triple' | 'double' | 'even' | 'nothing';
  /** The multiple of the stake. */
  readonly times: number;
  /** The scores in words: "7 to 9". */
  readonly label: string;
}

export interface GameRules {
  readonly id: GameId;
  readonly title: string;
  readonly paragraphs: readonly string[];
  /** "Right guesses" or "Tiles left up". */
  readonly scoreHeading: string;
  /** The best first. */
  readonly payouts: readonly PayoutStep[];
}

export interface CardSharkView {
  readonly game: 'card-shark';
  /** The cards face up, the opening card first. Guess n turned card n. */
  readonly cards: readonly number[];
  readonly faceDown: number;
  readonly guesses: readonly Guess[];
  /** The right guesses. Only the last guess can be wrong. */
  readonly score: number;
}

export interface ShutTheBoxView {
  readonly game: 'shut-the-box';
  readonly up: Tiles;
  /** The latest roll. Null before the first. */
  readonly dice: Roll | null;
  /** How many rolls have been made. */
  readonly rolls: number;
  /** What may be turned down now. Empty where the dice are to be rolled, or the round is over. */
  readonly choices: readonly Tiles[];
  /** The tiles left up. */
  readonly score: number;
}

export type RoundView = CardSharkView | ShutTheBoxView;

/** The rounds of one game between two visits to the menu. */
export interface Sitting {
  readonly game: GameId;
  readonly rounds: number;
  /** Winnings, or losses where negative. */
  readonly net: number;
}

export interface RoundOnShow {
  readonly rules: GameRules;
  readonly stake: number;
  readonly round: RoundView;
  /** The step that the score stands on. */
  readonly payout: PayoutStep;
}

export interface RoundResult extends RoundOnShow {
  readonly returned: number;
  readonly sitting: Sitting;
  /** The score and what it paid, in words. */
  readonly summary: string;
}

export type Ending = 'rent' | 'ruin';

export interface NightSummary {
  readonly ending: Ending;
  readonly farewell: string;
  /** The opening purse, then the purse after each round. */
  readonly purses: readonly number[];
}

export type Screen =
  /** `sitting` is the one just left, if a round was played in it. `summary` tells of it and of the purse, or welcomes. */
  | { readonly screen: 'menu'; readonly sitting: Sitting | null; readonly summary: string }
  | { readonly screen: 'rules'; readonly rules: GameRules }
  /** `allowed` says which bets may be placed. `lastBet` is null where there is none that the purse still covers. */
  | { readonly screen: 'bet'; readonly rules: GameRules; readonly allowed: string; readonly lastBet: number | null }
  | ({ readonly screen: 'play' } & RoundOnShow)
  | ({ readonly screen: 'result' } & RoundResult)
  | ({ readonly screen: 'end' } & NightSummary & RoundResult);

/** All that the form shows. It holds no card or die that is still to come. */
export type NightView = Screen & {
  readonly purse: number;
  readonly rent: number;
  /** The rounds that have been played to their end. */
  readonly rounds: number;
  /** The kinds of move that may be made now. */
  readonly legal: readonly NightMove['type'][];
  /** What the last move did, for a screen reader. */
  readonly announcement: string;
};
