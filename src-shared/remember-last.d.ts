/** Wraps a pure function so that the same arguments twice in a row give the very same result. */
export declare function rememberLast<Args extends unknown[], Result>(
  compute: (...args: Args) => Result,
): (...args: Args) => Result;
