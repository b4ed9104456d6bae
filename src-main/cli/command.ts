export const EXIT = { success: 0, invalid: 1, couldNotRun: 2 } as const;

export interface Command {
  readonly help: string;
  /** Takes the arguments after the command's name, and gives the exit status. */
  run(args: readonly string[]): Promise<number>;
}

/** The arguments make no sense. The message says which and why. */
export class UsageError extends Error {}
