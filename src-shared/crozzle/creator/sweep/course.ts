// Which of the sweep's grids a thread looks at. Threads exchange nothing, so this is all that keeps them apart.

export interface Course {
  /** It begins in the last corner, with every word spelt from its end. */
  readonly isBackwards: boolean;
  /** The threads of one direction divide its beginnings into so many parts. This one counts from 0. */
  readonly parts: number;
  readonly part: number;
}

export const FORWARDS: Course = { isBackwards: false, parts: 1, part: 0 };
export const BACKWARDS: Course = { ...FORWARDS, isBackwards: true };

/** Neighbouring threads have seeds of unlike parity, and so sweep from opposite corners. */
export function courseOf(seed: number, thread: number, threads: number): Course {
  return { isBackwards: seed % 2 === 0, parts: Math.ceil((threads - (thread % 2)) / 2), part: Math.floor(thread / 2) };
}
