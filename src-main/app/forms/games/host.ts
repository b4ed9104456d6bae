import { randomInt } from 'node:crypto';
import type { Game, GameRecord, Table } from '../../../../src-shared/games/game';
import {
  afterMove,
  afterOption,
  afterReset,
  afterStart,
  firstLedger,
  recordOf,
  type Ledger,
} from '../../../../src-shared/games/ledger';
import { GAME_NUMBERS } from '../../../../src-shared/games/random';
import { Store, type StoreTrouble } from '../../../files/store';
import { savedFormat } from './saved-format';

export interface Notice {
  readonly message: string;
  readonly detail: string;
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

const randomNumber = (): number => randomInt(GAME_NUMBERS.least, GAME_NUMBERS.most + 1);

/** Runs any game. Each change is made at once, and shown, in order, when it has been saved. */
export class GameHost<State, Move, View> {
  onTable: (table: Table<View>) => void = () => {};
  onNotice: (notice: Notice) => void = () => {};
  readonly #game: Game<State, Move, View>;
  readonly #store: Store<Ledger<State>>;
  #saved: Ledger<State>;
  #untoldTrouble: StoreTrouble | null;
  #savesAreFailing = false;
  #settled: Promise<void> = Promise.resolve();

  constructor(game: Game<State, Move, View>, path: string) {
    this.#game = game;
    this.#store = new Store(savedFormat(path, game));
    this.#untoldTrouble = this.#store.trouble;
    this.#saved = this.#store.value ?? firstLedger(game, randomNumber());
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
    return recordOf(this.#game, this.#saved);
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
    return this.#store.value ? this.#show(null) : this.#change(this.#saved);
  }

  /** Null takes a number at random. */
  start(gameNumber: number | null): Promise<void> {
    return this.#change(afterStart(this.#game, this.#saved, gameNumber ?? randomNumber()));
  }

  play(move: Move): Promise<void> {
    const outcome = this.#game.play(this.#saved.state, move);
    if ('refusal' in outcome) return this.#show(outcome.refusal);
    return this.#change(afterMove(this.#game, this.#saved, outcome.state));
  }

  resetStatistics(): Promise<void> {
    return this.#change(afterReset(this.#saved));
  }

  setOption(option: string, isOn: boolean): Promise<void> {
    return this.#change(afterOption(this.#game, this.#saved, option, isOn));
  }

  #change(saved: Ledger<State>): Promise<void> {
    this.#saved = saved;
    this.#settled = this.#save(saved);
    return this.#show(null);
  }

  async #save(saved: Ledger<State>): Promise<void> {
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
    const { gameNumber, state, options, footing, best } = this.#saved;
    const inProgress = this.standing !== null;
    const table = { gameNumber, view: this.#game.view(state), inProgress, options, footing, best, refusal };
    await this.#settled;
    this.onTable(table);
  }
}
