import { type Level } from '../../levels';
export type Trait = readonly [feature: number, amount: number];
/** Classes double in points where crossings score, and are even steps where cells do. */
export declare function letterClasses({ cellPoints, crossingPoints }: Level): number[];
export declare function wordTraits(words: readonly string[], level: Level): Trait[][];
