import type { Attempt } from '../../../../src-shared/crozzle/playing/view';
import { peek, Store } from '../../../files/store';
import { finishBeforeQuit, onSuddenEnd } from '../../shell/ending';
import { Listeners } from '../../shell/listeners';
import { dataFile } from '../../shell/locations';
import { attemptsFormat, type Attempts } from './attempts';

/** Counted from the first change, so that typing cannot put the write off. */
const DELAY_MS = 500;

const FORMAT = attemptsFormat(dataFile('solving.json'));

const listeners = new Listeners();
let opened: AttemptStore | undefined;

/** It outlives the form's window, so that a form that is opened again never reads a file that is being written. */
export class AttemptStore {
  onTrouble: (detail: string) => void = () => {};
  readonly #store = new Store(FORMAT);
  #attempts = this.#store.value ?? [];
  #timer: NodeJS.Timeout | undefined;
  #written: Promise<void> | undefined;
  #hasWarned = false;

  constructor() {
    finishBeforeQuit(() => this.#flush());
    onSuddenEnd(() => this.#writeNow());
  }

  get attempts(): Attempts {
    return this.#attempts;
  }

  keep(attempts: Attempts): void {
    this.#attempts = attempts;
    this.#timer ??= setTimeout(() => void this.#flush(), DELAY_MS);
  }

  /** Tells of a file that could not be used. */
  reportTrouble(): void {
    const { trouble } = this.#store;
    if (!trouble) return;
    const cause = trouble.kind === 'newer' ? 'is from a newer version of Parlour' : 'cannot be read';
    const detail =
      trouble.kind === 'damaged'
        ? `is damaged, and has been set aside as "${trouble.keptAs}".`
        : `${cause}, and is left as it is. Your progress lasts only until you quit.`;
    this.#warnOnce(`"${FORMAT.path}" ${detail}`);
  }

  #warnOnce(detail: string): void {
    if (!this.#hasWarned) this.onTrouble(detail);
    this.#hasWarned = true;
  }

  #flush(): Promise<void> | undefined {
    if (this.#timer === undefined) return this.#written;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#written = this.#store
      .save(this.#attempts)
      .catch(({ message }: Error) => this.#warnOnce(`${message}\n\nYou can solve on, and Parlour keeps trying.`));
    listeners.notify();
    return this.#written;
  }

  #writeNow(): void {
    void this.#flush();
    try {
      this.#store.writeNow();
    } catch (error) {
      // Nobody is left to read a message box.
      console.error('Progress could not be saved:', error);
    }
  }
}

export function attemptStore(): AttemptStore {
  return (opened ??= new AttemptStore());
}

/** Looking does not set a damaged file aside, which is left for the Solve form to report. */
export function latestAttempt(): Attempt | undefined {
  return (opened ? opened.attempts : peek(FORMAT))?.[0];
}

export const onAttemptsSaved = listeners.add;
