import type { BrowserWindow } from 'electron';
import { isDeepStrictEqual } from 'node:util';
import { warnOfStoredFile } from '../data-folder';
import { onSuddenEnd } from '../ending';
import type { Backup, Work } from './format';
import { backupStore, replaceBackup, setInUse } from './store';

/** Counted from the first change, so that typing cannot put it off. The rest of two seconds is for the disk. */
const DELAY_MS = 500;

/** Keeps a copy of one form's unsaved work, which is left behind unless the form is closed with the user's consent. */
export class BackupKeeper {
  readonly #window: BrowserWindow;
  readonly #unsavedWork: () => Work | null;
  #backup: Backup | null = null;
  #timer: NodeJS.Timeout | undefined;
  #written: Promise<void> = Promise.resolve();
  #hasWarned = false;
  #isOver = false;

  constructor(window: BrowserWindow, unsavedWork: () => Work | null) {
    this.#window = window;
    this.#unsavedWork = unsavedWork;
    window.on(
      'closed',
      onSuddenEnd(() => this.#backUpNow()),
    );
    window.on('closed', () => {
      this.#backUp();
      this.#isOver = true;
      if (this.#backup) setInUse(this.#backup, false);
    });
  }

  noteChange(): void {
    this.#timer ??= setTimeout(() => this.#backUp(), DELAY_MS);
  }

  /** For work that is being recovered into the form: its backup is now the one to keep up to date. */
  adopt(backup: Backup): void {
    this.#keep(null);
    this.#backup = backup;
    setInUse(backup, true);
  }

  /** The user has agreed to close the form, so nothing is to be offered again. Waits for the disk. */
  finish(): Promise<void> {
    this.#isOver = true;
    this.#keep(null);
    return this.#written;
  }

  #backUp(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (!this.#isOver) this.#keep(this.#unsavedWork());
  }

  #backUpNow(): void {
    this.#backUp();
    try {
      backupStore().writeNow();
    } catch (error) {
      // Nobody is left to read a message box.
      console.error('Unsaved work could not be backed up:', error);
    }
  }

  #keep(work: Work | null): void {
    const old = this.#backup;
    if (isDeepStrictEqual(work, old?.work ?? null)) return;
    this.#backup = work && { time: Date.now(), work };
    this.#written = replaceBackup(old, this.#backup).catch((error: Error) => this.#warnOnce(error));
  }

  #warnOnce(error: Error): void {
    if (this.#hasWarned) return;
    this.#hasWarned = true;
    const advice = 'You can work on, and Parlour keeps trying. Meanwhile a crash would lose what you have not saved.';
    void warnOfStoredFile(this.#window, 'Unsaved work cannot be backed up.', `${error.message}\n\n${advice}`);
  }
}
