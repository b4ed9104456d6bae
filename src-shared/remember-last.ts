/** Wraps a pure function so that the same arguments twice in a row give the very same result. */
export function rememberLast<Args extends unknown[], Result>(
  compute: (...args: Args) => Result,
): (...args: Args) => Result {
  let last: { args: Args; result: Result } | undefined;
  return (...args) => {
    if (!last?.args.every((argument, index) => argument === args[index])) last = { args, result: compute(...args) };
    return last.result;
  };
}
