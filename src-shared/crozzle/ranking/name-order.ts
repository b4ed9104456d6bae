/** Orders names as people do: 2 before 10, whatever the case and accents. Unlike Intl.Collator, alike on every machine. */
export function sortByName<Item>(items: readonly Item[], nameOf: (item: Item) => string): Item[] {
  return items
    .map((item) => ({ item, name: nameOf(item), key: keyOf(nameOf(item)) }))
    .sort((a, b) => compare(a.key, b.key) || compare(a.name, b.name))
    .map(({ item }) => item);
}

/** Without letter case and accents. */
export function plainName(name: string): string {
  return name.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
}

function keyOf(name: string): string {
  // A name ends before any that goes on, so "ann.txt" and "ann/" come before "ann 2.txt".
  return plainName(name).replace(/[/.]/g, '\0').replace(/\d+/g, withLengthFirst);
}

function withLengthFirst(digits: string): string {
  const number = digits.replace(/^0+/, '');
  return String(number.length).padStart(4, '0') + number;
}

function compare(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}
