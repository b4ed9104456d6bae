/** Worths that differ by less than this differ by rounding alone. */
export declare const ROUNDING = 1e-12;
