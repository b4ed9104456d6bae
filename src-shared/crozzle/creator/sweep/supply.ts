// The supply of words: which of a list the sweep gets to know, and the features of those that are left at a column.
//
// Cells are what is scarce. A word's density is its points for each cell that it takes, and the marginal density is
// that of the poorest word needed to fill the grid. It is the rent of a cell, and a word's surplus is its points
// less its rent. The features' divisors only bring them near 1, so that one ridge penalty suits all when they are fitted.
import { ALPHABET, sharedWordPoints, type Rules } from '../../rules/rules';
import { BLANK, MOST_WORDS, Pattern, PATTERNS, SATURATED, SYMBOLS } from './layout';

export interface Word {
  readonly text: string;
  /** From 1, as symbols. */
  readonly letters: readonly number[];
  readonly points: number;
}

/** What tells how much a word will be missed once it is used. */
export enum WordFeature {
  /** At so many percent of the marginal density. */
  SurplusAt70,
  SurplusAt85,
  SurplusAt100,
  SurplusAt115,
  SurplusPerLetter,
  HasTwoLetters,
  HasThreeLetters,
  HasFourLetters,
  Constant,
  Length,
  Points,
  CommonnessOfLetters,
  ShortWordsLeftIfShort,
  Rent,
  CheapestTwoLetters,
  MeritOfEnds,
  MeritOfLetters,
  PointsIfShort,
}

/** What tells how well the words that are left can match a pattern. */
export enum PatternFeature {
  Constant,
  ShortMatches,
  MatchesUpToFive,
  Matches,
  MeritOfMatches,
  HasMatch,
  Points,
  PointsIfMatched,
  IsUncrossable,
  MarginalDensity,
  ShortWordsLeft,
}

/** A full grid's words take about this many cells for each of its own, counting the blank after each, and a few more. */
const CELLS_TAKEN = 1.25;
const CELLS_TAKEN_BY_EDGE = 12;
/** In marginal densities. A high rent favours short words, without which nothing crosses. */
const SHORTLIST_RENT = 1.5;
/** In letters. */
const SHORT = 3;
/** Merit is a word's chance to be laid. It falls by e for a loss of so many cells' rent, and with each letter. */
const MERIT_CELLS = 1.2;
const MERIT_OF_LETTER = 0.7;

export function describeWord(text: string, rules: Rules): Word {
  const letters = Array.from(text, (letter) => ALPHABET.indexOf(letter) + 1);
  const points = letters.reduce((sum, letter) => sum + rules.plainPoints[letter - 1]!, sharedWordPoints(rules));
  return { text, letters, points };
}

function densityOf({ letters, points }: Word): number {
  return points / (letters.length + 1);
}

function surplusOf({ letters, points }: Word, rentOfCell: number): number {
  return points - rentOfCell * (letters.length + 1);
}

/** The words' numbers, the densest first. */
function rankByDensity(words: readonly Word[]): number[] {
  return [...words.keys()].sort((a, b) => densityOf(words[b]!) - densityOf(words[a]!));
}

/** Without `free`, every word is wholly free. */
function marginalDensity(
  words: readonly Word[],
  ranking: readonly number[],
  area: number,
  free?: Float32Array,
): number {
  let room = CELLS_TAKEN * area + CELLS_TAKEN_BY_EDGE;
  let density = 0;
  for (const number of ranking) {
    density = densityOf(words[number]!);
    room -= (free?.[number] ?? 1) * (words[number]!.letters.length + 1);
    if (room < 0) break;
  }
  return density;
}

/** As many words as the kernel can hold, those that are required and then by surplus. The densest come first. */
export function shortlistOf(words: readonly Word[], area: number, required: ReadonlySet<string>): Word[] {
  const ranking = rankByDensity(words);
  const rent = SHORTLIST_RENT * marginalDensity(words, ranking, area);
  const bySurplus = words.toSorted((a, b) => surplusOf(b, rent) - surplusOf(a, rent));
  const kept = new Set(
    [...new Set([...words.filter(({ text }) => required.has(text)), ...bySurplus])].slice(0, MOST_WORDS),
  );
  return ranking.map((number) => words[number]!).filter((word) => kept.has(word));
}

/** A pattern with its letters filled in, as one number. */
export function instanceOf(pattern: Pattern, first: number, second = BLANK): number {
  return (pattern * SYMBOLS + first) * SYMBOLS + second;
}

export const INSTANCES = PATTERNS * SYMBOLS * SYMBOLS;

function instancesIn({ letters }: Word): number[] {
  const [first, second] = letters as [number, number];
  const [lastButOne, last] = letters.slice(-2) as [number, number];
  return [
    ...letters.map((letter) => instanceOf(Pattern.Anywhere, letter)),
    ...letters.slice(1).map((letter, at) => instanceOf(Pattern.SideBySide, letters[at]!, letter)),
    ...letters.slice(2).map((letter, at) => instanceOf(Pattern.OneApart, letters[at]!, letter)),
    ...[Pattern.First, Pattern.AcrossStart, Pattern.Early].map((pattern) => instanceOf(pattern, first)),
    ...[Pattern.Last, Pattern.Late].map((pattern) => instanceOf(pattern, last)),
    instanceOf(Pattern.Early, second),
    instanceOf(Pattern.Late, lastButOne),
    instanceOf(Pattern.FirstTwo, first, second),
    instanceOf(Pattern.LastTwo, lastButOne, last),
  ];
}

export class Supply {
  readonly #words: readonly Word[];
  readonly #rules: Rules;
  readonly #ranking: readonly number[];
  readonly #instancesOfWord: readonly (readonly number[])[];
  /** By instance: the free words that match it. */
  readonly #matches = {
    short: new Float32Array(INSTANCES),
    upToFive: new Float32Array(INSTANCES),
    all: new Float32Array(INSTANCES),
    merit: new Float32Array(INSTANCES),
  };
  #marginalDensity = 0;
  #shortWordsLeft = 0;

  constructor(words: readonly Word[], rules: Rules) {
    this.#words = words;
    this.#rules = rules;
    this.#ranking = rankByDensity(words);
    this.#instancesOfWord = words.map(instancesIn);
  }

  /** `free` is, for each word, the share of the states that have not used it. */
  update(free: Float32Array, areaLeft: number): void {
    const rent = marginalDensity(this.#words, this.#ranking, areaLeft, free);
    const matches = this.#matches;
    for (const counts of Object.values(matches)) counts.fill(0);
    let shortWords = 0;
    this.#words.forEach((word, number) => {
      const [share, { length }] = [free[number]!, word.letters];
      const cellsLost = rent > 0 ? Math.max(0, -surplusOf(word, rent)) / rent : 0;
      const merit = Math.exp(-cellsLost / MERIT_CELLS) * MERIT_OF_LETTER ** (length - 2);
      if (length <= SHORT) shortWords += share;
      for (const instance of this.#instancesOfWord[number]!) {
        if (length <= SHORT) matches.short[instance]! += share;
        if (length <= 5) matches.upToFive[instance]! += share;
        matches.all[instance]! += share;
        matches.merit[instance]! += share * merit;
      }
    });
    this.#marginalDensity = rent;
    this.#shortWordsLeft = Math.log((1 + shortWords) / 40);
  }

  writeWordFeatures(number: number, features: Float64Array): void {
    const word = this.#words[number]!;
    const { letters, points } = word;
    const { length } = letters;
    const surplusAt = (part: number): number => Math.max(0, surplusOf(word, part * this.#marginalDensity)) / 10;
    const meritOf = (pattern: Pattern, letter: number): number =>
      Math.log1p(this.#matches.merit[instanceOf(pattern, letter)]!);
    const commonnessOf = (letter: number): number =>
      Math.log1p(this.#matches.all[instanceOf(Pattern.Anywhere, letter)]!);
    const overLetters = (of: (letter: number) => number): number => letters.reduce((sum, one) => sum + of(one), 0);
    const [cheapest = 0, nextCheapest = 0] = letters.map((letter) => this.#pointsOf(letter)).sort((a, b) => a - b);

    features[WordFeature.SurplusAt70] = surplusAt(0.7);
    features[WordFeature.SurplusAt85] = surplusAt(0.85);
    features[WordFeature.SurplusAt100] = surplusAt(1);
    features[WordFeature.SurplusAt115] = surplusAt(1.15);
    features[WordFeature.SurplusPerLetter] = (3 * surplusAt(0.85)) / length;
    features[WordFeature.HasTwoLetters] = Number(length === 2);
    features[WordFeature.HasThreeLetters] = Number(length === 3);
    features[WordFeature.HasFourLetters] = Number(length === 4);
    features[WordFeature.Constant] = 1;
    features[WordFeature.Length] = length / 4;
    features[WordFeature.Points] = points / 50;
    features[WordFeature.CommonnessOfLetters] = overLetters(commonnessOf) / (2 * length);
    features[WordFeature.ShortWordsLeftIfShort] = length <= SHORT ? this.#shortWordsLeft : 0;
    features[WordFeature.Rent] = (length * this.#marginalDensity) / 50;
    features[WordFeature.CheapestTwoLetters] = (cheapest + nextCheapest) / 26;
    features[WordFeature.MeritOfEnds] = meritOf(Pattern.First, letters[0]!) + meritOf(Pattern.Last, letters.at(-1)!);
    features[WordFeature.MeritOfLetters] = overLetters((letter) => meritOf(Pattern.Anywhere, letter)) / 2;
    features[WordFeature.PointsIfShort] = length <= SHORT ? points / 50 : 0;
  }

  writePatternFeatures(instance: number, features: Float32Array): void {
    const [first, second] = [Math.floor(instance / SYMBOLS) % SYMBOLS, instance % SYMBOLS];
    const [all, merit] = [this.#matches.all[instance]!, this.#matches.merit[instance]!];
    const points = (this.#pointsOf(first) + this.#pointsOf(second)) / 16;

    features[PatternFeature.Constant] = 1;
    features[PatternFeature.ShortMatches] = Math.log1p(this.#matches.short[instance]!);
    features[PatternFeature.MatchesUpToFive] = Math.log1p(this.#matches.upToFive[instance]!);
    features[PatternFeature.Matches] = Math.log1p(all);
    features[PatternFeature.MeritOfMatches] = Math.log1p(50 * merit);
    features[PatternFeature.HasMatch] = Math.min(1, all);
    features[PatternFeature.Points] = points;
    features[PatternFeature.PointsIfMatched] = (points * merit) / (merit + 0.5);
    features[PatternFeature.IsUncrossable] = Number(first === SATURATED || second === SATURATED || first === BLANK);
    features[PatternFeature.MarginalDensity] = this.#marginalDensity / 4 - 3;
    features[PatternFeature.ShortWordsLeft] = this.#shortWordsLeft;
  }

  #pointsOf(symbol: number): number {
    return symbol === BLANK || symbol === SATURATED ? 0 : this.#rules.plainPoints[symbol - 1]!;
  }
}
