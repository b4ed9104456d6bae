/** Thrown by `Effort.spend`, to leave a search from any depth. */
class OutOfEffort extends Error {}

/** A bound on work that is counted, not timed, so that a puzzle gets the same letters on every machine. */
export class Effort {
  #left: number;

  constructor(units: number) {
    this.#left = units;
  }

  spend(units: number): void {
    this.#left -= units;
    if (this.#left < 0) throw new OutOfEffort();
  }
}

/** Gives undefined where the work would take more than this effort. */
export function within<Result>(units: number, work: (effort: Effort) => Result): Result | undefined {
  try {
    return work(new Effort(units));
  } catch (error) {
    if (error instanceof OutOfEffort) return undefined;
    throw error;
  }
}
