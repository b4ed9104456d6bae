// What one instance of the kernel can hold. The host and the kernel both read this file.

/** A contest's 1,000 words, four times over where they may be repeated. */
export const MOST_WORDS = 4096;
/** Of all words together: 1,000 of 400 letters. */
export const MOST_LETTERS = 400_000;
/** Stands for a range's Infinity. It is more than the words, and than the letters of any one. */
export const NO_LIMIT = 0x7fff;
