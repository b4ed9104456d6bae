// A wide pass has no full grid before its end. So now and then a narrow search, the scout, runs ahead from the pass's
// best states to a full grid. That is what the user sees meanwhile, and what is kept if the run is cut short.

/** As parts of the time for passes. An earlier scout would seldom beat the pass before. */
const DEPARTURES = [0.4, 0.55, 0.7, 0.8, 0.9, 0.95];
/** Each scout takes about this part of that time. The later ones have less far to go, and so are wider. */
const PART_OF_TIME = 0.005;

export function scoutWidthFor(widthOfPass: number, progress = 1): number {
  return Math.floor((widthOfPass * PART_OF_TIME) / (1 - Math.min(progress, DEPARTURES.at(-1)!)));
}

export class Timetable {
  #departed = 0;

  /** True once for each departure. Those that were missed are not made up for. */
  isDue(progress: number): boolean {
    const before = this.#departed;
    while (progress >= (DEPARTURES[this.#departed] ?? Infinity)) this.#departed++;
    return this.#departed > before && progress < 1;
  }
}
