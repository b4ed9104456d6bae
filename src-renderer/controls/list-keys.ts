const PAGE = 10;

/** Where a key moves the selection in a list of `count` rows. Undefined for a key that does not move it. */
export function indexAfterKey(key: string, at: number, count: number): number | undefined {
  const moves: Record<string, number> = {
    ArrowUp: at - 1,
    ArrowDown: at + 1,
    PageUp: at - PAGE,
    PageDown: at + PAGE,
    Home: 0,
    End: Infinity,
  };
  const index = moves[key];
  return index === undefined ? undefined : Math.max(0, Math.min(count - 1, index));
}
