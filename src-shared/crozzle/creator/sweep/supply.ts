// The words that are left for the rest of the grid, described for the weights: each word, and each pattern of letters.
// The divisors in the traits only bring them near 1, so that one pull holds all their weights while they are fitted.
import { ALPHABET, sharedWordPoints, type Rules } from '../../rules/rules';
import * as layout from './layout';
import { SIGNS } from './layout';

export const WORD_TRAITS = 18;
export const PATTERN_TRAITS = 11;

/** A full grid's words take about this many cells for each of its own, counting the blank after each. */
const CELLS_TAKEN = 1.25;
const CELLS_TAKEN_BY_EDGE = 12;
/** A word's surplus is told over these parts of the marginal density. */
const RENTS = [0.7, 0.85, 1, 1.15];
/** What is counted for a pattern: its words of up to three letters, of up to five, all, and all by their merit. */
const COUNTS = 4;
/** A word's merit falls by e for a loss of this many marginal cells, and to this part with each further letter. */
const MERIT_CELLS = 1.2;
const MERIT_OF_LETTER = 0.7;

export interface Word {
  readonly letters: readonly number[];
  readonly points: number;
}

export function describeWord(text: string, rules: Rules): Word {
  const letters = Array.from(text, (letter) => ALPHABET.indexOf(letter) + 1);
  return {
    letters,
    points: letters.reduce((sum, letter) => sum + rules.plainPoints[letter - 1]!, sharedWordPoints(rules)),
  };
}

function densityOf({ letters, points }: Word): number {
  return points / (letters.length + 1);
}

export function surplusOf({ letters, points }: Word, rentOfCell: number): number {
  return points - rentOfCell * (letters.length + 1);
}

/** The words' numbers, the densest first. */
export function rankByDensity(words: readonly Word[]): number[] {
  return [...words.keys()].sort((a, b) => densityOf(words[b]!) - densityOf(words[a]!));
}

/** That of the poorest word that would be needed to fill the area. Without `free`, every word is wholly free. */
export function marginalDensity(
  words: readonly Word[],
  densestFirst: readonly number[],
  area: number,
  free?: Float32Array,
): number {
  let room = CELLS_TAKEN * area + CELLS_TAKEN_BY_EDGE;
  let density = 0;
  for (const number of densestFirst) {
    density = densityOf(words[number]!);
    if ((room -= (free?.[number] ?? 1) * (words[number]!.letters.length + 1)) < 0) break;
  }
  return density;
}

export function patternOf(pattern: number, first: number, second = layout.BLANK): number {
  return (pattern * SIGNS + first) * SIGNS + second;
}

function patternsIn({ letters }: Word): number[] {
  const [first, second] = letters as [number, number];
  const [lastButOne, last] = letters.slice(-2) as [number, number];
  return [
    ...letters.map((letter) => patternOf(layout.ANYWHERE, letter)),
    ...letters.slice(1).map((letter, at) => patternOf(layout.SIDE_BY_SIDE, letters[at]!, letter)),
    ...letters.slice(2).map((letter, at) => patternOf(layout.ONE_APART, letters[at]!, letter)),
    ...[layout.AS_FIRST, layout.AS_START, layout.EARLY].map((pattern) => patternOf(pattern, first)),
    ...[layout.AS_LAST, layout.LATE].map((pattern) => patternOf(pattern, last)),
    patternOf(layout.EARLY, second),
    patternOf(layout.LATE, lastButOne),
    patternOf(layout.FIRST_TWO, first, second),
    patternOf(layout.LAST_TWO, lastButOne, last),
  ];
}

export class Supply {
  readonly #words: readonly Word[];
  readonly #rules: Rules;
  readonly #densestFirst: readonly number[];
  readonly #patterns: readonly (readonly number[])[];
  readonly #counts = new Float32Array(layout.PATTERNS * SIGNS * SIGNS * COUNTS);
  #marginal = 0;
  #plentyOfShortWords = 0;

  constructor(words: readonly Word[], rules: Rules) {
    this.#words = words;
    this.#rules = rules;
    this.#densestFirst = rankByDensity(words);
    this.#patterns = words.map(patternsIn);
  }

  /** `free` is, for each word, the part of the states that have not used it. */
  update(free: Float32Array, areaLeft: number): void {
    this.#marginal = marginalDensity(this.#words, this.#densestFirst, areaLeft, free);
    const counts = this.#counts.fill(0);
    let shortWords = 0;
    this.#words.forEach((word, number) => {
      const [part, { length }] = [free[number]!, word.letters];
      const cellsLost = Math.max(0, -surplusOf(word, this.#marginal)) / this.#marginal;
      const merit = Math.exp(-cellsLost / MERIT_CELLS) * MERIT_OF_LETTER ** (length - 2);
      if (length <= 3) shortWords += part;
      for (const pattern of this.#patterns[number]!) {
        if (length <= 3) counts[COUNTS * pattern]! += part;
        if (length <= 5) counts[COUNTS * pattern + 1]! += part;
        counts[COUNTS * pattern + 2]! += part;
        counts[COUNTS * pattern + 3]! += part * merit;
      }
    });
    this.#plentyOfShortWords = Math.log((1 + shortWords) / 40);
  }

  traitsOfWord(number: number): number[] {
    const word = this.#words[number]!;
    const { length } = word.letters;
    const surpluses = RENTS.map((rent) => Math.max(0, surplusOf(word, rent * this.#marginal)) / 10);
    const commonness = word.letters.map((letter) => this.#counts[COUNTS * patternOf(layout.ANYWHERE, letter) + 2]!);
    const [cheapest = 0, nextCheapest = 0] = word.letters.map((letter) => this.#pointsOf(letter)).sort((a, b) => a - b);
    return [
      ...surpluses,
      (3 * surpluses[1]!) / length,
      Number(length === 2),
      Number(length === 3),
      Number(length === 4),
      1,
      length / 4,
      word.points / 50,
      commonness.reduce((sum, count) => sum + Math.log1p(count), 0) / (2 * length),
      length <= 3 ? this.#plentyOfShortWords : 0,
      (length * this.#marginal) / 50,
      (cheapest + nextCheapest) / 26,
      this.#meritOf(layout.AS_FIRST, word.letters[0]!) + this.#meritOf(layout.AS_LAST, word.letters.at(-1)!),
      word.letters.reduce((sum, letter) => sum + this.#meritOf(layout.ANYWHERE, letter), 0) / 2,
      length <= 3 ? word.points / 50 : 0,
    ];
  }

  traitsOfPattern(pattern: number, traits: Float32Array): void {
    const [first, second] = [Math.floor(pattern / SIGNS) % SIGNS, pattern % SIGNS];
    const at = COUNTS * pattern;
    const [all, byMerit] = [this.#counts[at + 2]!, this.#counts[at + 3]!];
    const points = (this.#pointsOf(first) + this.#pointsOf(second)) / 16;
    traits[0] = 1;
    traits[1] = Math.log1p(this.#counts[at]!);
    traits[2] = Math.log1p(this.#counts[at + 1]!);
    traits[3] = Math.log1p(all);
    traits[4] = Math.log1p(50 * byMerit);
    traits[5] = Math.min(1, all);
    traits[6] = points;
    traits[7] = (points * byMerit) / (byMerit + 0.5);
    traits[8] = Number(first === layout.SPENT || second === layout.SPENT || first === layout.BLANK);
    traits[9] = this.#marginal / 4 - 3;
    traits[10] = this.#plentyOfShortWords;
  }

  #meritOf(pattern: number, letter: number): number {
    return Math.log1p(this.#counts[COUNTS * patternOf(pattern, letter) + 3]!);
  }

  #pointsOf(sign: number): number {
    return sign === layout.BLANK || sign === layout.SPENT ? 0 : this.#rules.plainPoints[sign - 1]!;
  }
}
