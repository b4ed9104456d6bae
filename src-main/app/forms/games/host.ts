import { randomInt } from 'node:crypto';
import * as z from 'zod/mini';
import type { Counts, Game, GameRecord, Table } from '../../../../src-shared/games/game';
import { GAME_NUMBER } from '../../../../src-shared/games/game-number';
import { GAME_NUMBERS } from '../../../../src-shared/games/random';
import { Store, type StoreFormat, type StoreTrouble } from '../../../files/store';

/** One file holds it all, so that a move and its statistics are saved together or not at all. */
interface Saved<State> {
  readonly gameNumber: number;
  readonly state: State;
  readonly counts: Counts;
  readonly options: readonly string[];
}

export interface Notice {
  readonly message: string;
  readonly detail: string;
}

export function savedFormat<State>(path: string, state: z.ZodMiniType<State>): StoreFormat<Saved<State>> {
  const counts = z.record(z.string(), z.number());
  return {
    path,
    version: 1,
    schema: z.object({ gameNumber: GAME_NUMBER, state, counts, options: z.array(z.string()) }),
  };
}

function noticeOf(trouble: StoreTrouble, path: string): Notice {
  if (trouble.kind === 'damaged') {
    const detail = `"${path}" has been set aside as "${trouble.keptAs}". A new game has begun, with new statistics.`;
    return { message: 'The saved game is damaged.', detail };
  }
  return {
    message: `The saved game ${trouble.kind === 'newer' ? 'is from a newer version of Parlour' : 'cannot be read'}.`,
    detail: `"${path}" is left untouched. You can play, but your play will not be saved.`,
  };
}

function added(counts: Counts, more: Counts): Counts {
  const sums = Object.entries(more).map(([name, amount]) => [name, (counts[name] ?? 0) + amount] as const);
  return { ...counts, ...Object.fromEntries(sums) };
}

/** Runs any game. Each change is made at once, and shown, in order, when it has been saved. */
export class GameHost<State, Move, View> {
  onTable: (table: Table<View>) => void = () => {};
  onNotice: (notice: Notice) => void = () => {};
  readonly #game: Game<State, Move, View>;
  readonly #store: Store<Saved<State>>;
  #saved: Saved<State>;
  #untoldTrouble: StoreTrouble | null;
  #savesAreFailing = false;
  #settled: Promise<void> = Promise.resolve();

  constructor(game: Game<State, Move, View>, path: string) {
    this.#game = game;
    this.#store = new Store(savedFormat(path, game.schema));
    this.#untoldTrouble = this.#store.trouble;
    this.#saved = this.#store.value ?? { ...this.#deal(null), counts: {}, options: [] };
  }

  get gameNumber(): number {
    return this.#saved.gameNumber;
  }

  get options(): readonly string[] {
    return this.#saved.options;
  }

  get standing(): string | null {
    return this.#game.standing(this.#saved.state);
  }

  get record(): GameRecord {
    const { gameNumber, state, counts } = this.#saved;
    return { gameNumber, statistics: this.#game.statistics(counts), history: this.#game.history(state) };
  }

  /** Resolves when every change so far has been written, or has failed to be. */
  get settled(): Promise<void> {
    return this.#settled;
  }

  /** Shows the unfinished game where there is one, else a new one. */
  resume(): Promise<void> {
    if (this.#untoldTrouble) this.onNotice(noticeOf(this.#untoldTrouble, this.#store.format.path));
    this.#untoldTrouble = null;
    if (this.#game.isOver(this.#saved.state)) return this.start(null);
    return this.#store.value ? this.#show(null) : this.#change({});
  }

  /** Null takes a number at random. */
  start(gameNumber: number | null): Promise<void> {
    return this.#change(this.#deal(gameNumber));
  }

  play(move: Move): Promise<void> {
    const { state, counts } = this.#saved;
    const outcome = this.#game.play(state, move);
    if ('refusal' in outcome) return this.#show(outcome.refusal);
    return this.#change({ state: outcome.state, counts: added(counts, this.#game.count(state, outcome.state)) });
  }

  resetStatistics(): Promise<void> {
    return this.#change({ counts: {} });
  }

  setOption(option: string, isOn: boolean): Promise<void> {
    const others = this.options.filter((other) => other !== option);
    return this.#change({ options: isOn ? [...others, option] : others });
  }

  #deal(chosen: number | null): Pick<Saved<State>, 'gameNumber' | 'state'> {
    const gameNumber = chosen ?? randomInt(GAME_NUMBERS.least, GAME_NUMBERS.most + 1);
    return { gameNumber, state: this.#game.start(gameNumber) };
  }

  #change(changes: Partial<Saved<State>>): Promise<void> {
    this.#saved = { ...this.#saved, ...changes };
    this.#settled = this.#save(this.#saved);
    return this.#show(null);
  }

  async #save(saved: Saved<State>): Promise<void> {
    try {
      await this.#store.save(saved);
      this.#savesAreFailing = false;
    } catch (error) {
      if (this.#savesAreFailing) return;
      this.#savesAreFailing = true;
      const cause = error instanceof Error ? error.message : String(error);
      const detail = `${cause}\nYou can play on. Parlour keeps trying to save it.`;
      this.onNotice({ message: 'The game could not be saved.', detail });
    }
  }

  async #show(refusal: string | null): Promise<void> {
    const { gameNumber, state, options } = this.#saved;
    const table = { gameNumber, view: this.#game.view(state), inProgress: this.standing !== null, options, refusal };
    await this.#settled;
    this.onTable(table);
  }
}
