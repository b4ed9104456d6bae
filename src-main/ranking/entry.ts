export interface Entry {
  readonly path: string;
  /** The path from the folder common to all. */
  readonly file: string;
  /** The end of `file`, for the entry's author. It names no folder above the source, as those are the marker's. */
  readonly ownName: string;
  /** Why this file or folder cannot be read, where that shows without opening it. */
  readonly fault: string | null;
}
