export declare class Selection {
  #private;
  /** How many the last selection kept, and the lowest merit among them. */
  kept: number;
  cut: number;
  constructor(candidates: Int32Array, capacity: number);
  /** Keeps `width` at most of the `count` candidates from field `first` on, closed up and in their old order. */
  select(first: number, count: number, width: number): void;
}
