const AND = new Intl.ListFormat('en-GB');

/** As in "a, b and c". */
export function listed(items: readonly string[]): string {
  return AND.format(items);
}
