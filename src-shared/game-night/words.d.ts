import type { Round } from './round';
import { type Result } from './state';
import type { Ending, Sitting, Tiles } from './view';
/** "8", "3 and 5". */
export declare const tilesInWords: (tiles: Tiles) => string;
export declare const purseInWords: (purse: number) => string;
export declare function lastMoveInWords(round: Round): string;
export declare const resultInWords: (result: Result) => string;
export declare function sittingInWords({ game, rounds, net }: Sitting): string;
export declare function endingInWords(ending: Ending, purse: number): string;
