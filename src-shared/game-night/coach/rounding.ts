/** Worths that differ by less than this differ by rounding alone. */
export const ROUNDING = 1e-12;
