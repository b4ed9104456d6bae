import type { Findings, Place } from '../problem';
import type { Header } from './header';
export interface WordListReading extends Header, Findings {
  /** The good words: distinct, spelled in A to Z, in the file's order. */
  readonly words: readonly string[];
  /** Where the level stands, for strict checking to object to. */
  readonly levelPlace: Place;
}
export declare function readWordList(text: string): WordListReading;
