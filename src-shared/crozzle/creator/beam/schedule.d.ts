import { type Commons } from './commons';
export declare function widthAt(commons: Commons, stage: number, progress: number): number;
export declare function noteStageDone({ state, costs, lastCosts }: Commons): void;
/** Sets the width of a new pass: a step on a ladder whose top is what the time allows. False if none fits. */
export declare function planPass(commons: Commons, progress: number): boolean;
