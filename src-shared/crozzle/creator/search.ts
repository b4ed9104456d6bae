// One thread's run, whichever search its task has. Start reading the creator here.
//
// The annealer serves every task. Where the beam or the sweep serves one too, that builds the crozzle, and the
// annealer gives the first grid and the last touches.
import { Annealer } from './anneal/annealer';
import { PartBuilder } from './builder';
import { isSmall, mayStillSettle, SETTLING } from './settling';
import { createTeam, type Team } from './team';
import type { Builder, Found, Search, SearchRequest } from './types';

/** A few milliseconds, in which a grid of the contests' size fills up. A larger one gets a step for each cell. */
const OPENING_STEPS = { least: 200, most: 3000 };
/** The end of the annealer's cooling, where it is nearly greedy. */
const COLDEST = 1;
/** A builder that has joined no locked words in this part of its time will hardly do so. */
const BUILDER_PATIENCE = 0.5;
/** An early polish gets this part of what the last one would, if the run ended there. */
const EARLY_POLISH = 0.05;
const POLISH_ROUNDS = 3;

/** Without a team it anneals. */
export function createSearch({ team, ...request }: SearchRequest & { readonly team?: Team | undefined }): Search {
  return new Run(request, team);
}

/** The driver yields after each slice of work, and goes on at the next call of `advance`. */
class Run implements Search {
  steps = 0;
  isOver = false;
  readonly #request: SearchRequest;
  readonly #annealer: Annealer;
  readonly #driver: Generator<void>;
  #slice = { steps: 0, progress: 0 };
  /** The search that was advanced last, and the best grid from before that. */
  #current: Search;
  #earlier: Found | null = null;

  constructor(request: SearchRequest, team: Team | undefined) {
    this.#request = request;
    this.#current = this.#annealer = new Annealer(request);
    this.#driver = this.#drive(team);
  }

  *#drive(team: Team | undefined): Generator<void> {
    const { puzzle, start, thread } = this.#request;
    if (!this.#annealer.isFeasible) return;

    // Step 1. The opening. A moment of annealing completes the start, and gives a grid to show at once.
    const openingSteps = Math.max(OPENING_STEPS.least, Math.min(OPENING_STEPS.most, puzzle.rows * puzzle.columns));
    while (this.steps < openingSteps) yield this.#advance(this.#annealer, COLDEST);

    // Step 2. Settling. In a small puzzle the first thread tries whether more time would buy anything.
    if (!thread && isSmall(puzzle) && this.best() !== null) {
      this.isOver = yield* this.#settle();
      if (this.isOver) return;
      this.#restartAnnealer(start);
    }

    // Step 3. Build. This heeds only the locked words of a start, which so never makes the result worse than none.
    const builder = team && new PartBuilder(this.#request, team);
    if (builder) yield* this.#build(builder);

    // Step 4. Polish in a few rounds, each warm enough to rebuild corners and too short to melt the layout. This also
    // lays what was outside the builder's part. The later rounds take the start instead, if that is still the best.
    let grid = builder?.best();
    for (let roundsLeft = POLISH_ROUNDS; builder && grid && roundsLeft > 0; roundsLeft--) {
      yield* this.#polish(grid, builder.polishWarmth, (1 - this.#slice.progress) / roundsLeft);
      grid = this.best();
    }

    // Step 5. Without a builder, or a grid from it, the annealer cools over all the time that is left.
    for (;;) yield this.#advance(this.#annealer, this.#slice.progress);
  }

  /** True if independent trials keep ending on the best score, and the strongest search does no better. */
  *#settle(): Generator<void, boolean> {
    const annealer = this.#annealer;
    const scores: number[] = [];
    const mayGoOn = (): boolean => mayStillSettle(scores, this.bestScore, this.#slice.progress);
    while (scores.length < SETTLING.trials) {
      this.#restartAnnealer();
      for (const began = annealer.steps; annealer.steps - began < SETTLING.trialSteps;) {
        if (!mayGoOn()) return false;
        yield this.#advance(annealer, (annealer.steps - began) / SETTLING.trialSteps);
      }
      scores.push(annealer.bestScore);
    }
    const team = createTeam(this.#request, SETTLING.builderSteps);
    const builder = team && new PartBuilder(this.#request, team);
    for (let done = 0; builder && !builder.isOver && mayGoOn(); done += this.#slice.steps) {
      yield this.#advance(builder, done / SETTLING.builderSteps);
    }
    return mayGoOn();
  }

  *#build(builder: Builder): Generator<void> {
    // Setting up took a slice, which must not count as the cost of an iteration.
    yield;
    let [lastScore, polishedScore] = [0, 0];
    while (!builder.isOver) {
      const { progress } = this.#slice;
      if (lastScore === 0 && progress > BUILDER_PATIENCE * builder.end) return builder.standAside(progress);
      yield this.#advance(builder, progress);

      // A score that has risen and stands still is that of a full grid. Polish it a little, in case the run is stopped.
      const score = builder.bestScore;
      if (score === lastScore && score > polishedScore) {
        polishedScore = score;
        builder.standAside(progress);
        yield* this.#polish(builder.best()!, builder.polishWarmth, EARLY_POLISH * (1 - builder.end) * progress);
      }
      lastScore = score;
    }
  }

  /** Anneals for that part of the run. `warmth` is the last part of the cooling that it goes through. */
  *#polish({ cells }: Found, warmth: number, duration: number): Generator<void> {
    const end = this.#slice.progress + duration;
    this.#restartAnnealer(cells);
    do {
      const left = duration > 0 ? (end - this.#slice.progress) / duration : 0;
      yield this.#advance(this.#annealer, COLDEST - warmth * left);
    } while (this.#slice.progress < end);
  }

  #restartAnnealer(start?: Found['cells']): void {
    this.#earlier = this.best();
    this.#annealer.restart(this.#request.seed + this.steps, start);
  }

  #advance(search: Search, progress: number): void {
    if (search !== this.#current) [this.#earlier, this.#current] = [this.best(), search];
    const stepsBefore = search.steps;
    search.advance(this.#slice.steps, progress);
    this.steps += search.steps - stepsBefore;
  }

  advance(steps: number, progress: number): void {
    this.#slice = { steps, progress };
    this.#driver.next();
  }

  get bestScore(): number {
    return Math.max(this.#current.bestScore, this.#earlier?.score ?? 0);
  }

  best(): Found | null {
    return this.#earlier && this.#earlier.score >= this.#current.bestScore ? this.#earlier : this.#current.best();
  }
}
