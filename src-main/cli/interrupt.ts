/** Never removed: one Ctrl+C arrives several times, since npm forwards it and the atomic writer raises it again. */
export function onInterrupt(stop: () => void): void {
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, stop);
}
