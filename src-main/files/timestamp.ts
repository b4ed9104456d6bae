/** The local time in ISO 8601 with its offset, such as 2026-03-01T14:05:09+11:00. */
export function timestamp(now: Date = new Date()): string {
  const minutesAhead = -now.getTimezoneOffset();
  const local = new Date(now.getTime() + minutesAhead * 60_000).toISOString().slice(0, 19);
  const offset = new Date(Math.abs(minutesAhead) * 60_000).toISOString().slice(11, 16);
  return `${local}${minutesAhead < 0 ? '-' : '+'}${offset}`;
}
