import type { BrowserWindow } from 'electron';
import { formatLogEntry } from '../../../../src-shared/crozzle/log';
import { appendToLog } from '../../../files/rolling-log';
import { timestamp } from '../../../files/timestamp';
import { warnOfStoredFile } from '../../shell/data-folder';
import { logFile } from '../../shell/locations';

type Check = Omit<Parameters<typeof formatLogEntry>[0], 'time'>;

/** Appends every check to the log file, and keeps the last for Save Log As. */
export class CheckLog {
  readonly path = logFile('crozzle.log');
  readonly #window: BrowserWindow;
  #lastEntry: string | null = null;
  #lastWrite: Promise<void> = Promise.resolve();
  #hasWarned = false;

  constructor(window: BrowserWindow) {
    this.#window = window;
  }

  get lastEntry(): string | null {
    return this.#lastEntry;
  }

  /** Settles when every entry so far is written, or has failed. */
  get written(): Promise<void> {
    return this.#lastWrite;
  }

  add(check: Check): void {
    this.#lastEntry = formatLogEntry({ ...check, time: timestamp() });
    void this.append(this.#lastEntry);
  }

  /** Logs the check of a crozzle other than the open one, so Save Log As is left as it was. */
  append(entry: string): Promise<void> {
    this.#lastWrite = appendToLog(this.path, entry).catch((error: Error) => this.#warnOnce(error));
    return this.#lastWrite;
  }

  #warnOnce(error: Error): void {
    if (this.#hasWarned) return;
    this.#hasWarned = true;
    const advice = 'Everything else works, and File > Save Log As still saves the log of the last check.';
    void warnOfStoredFile(this.#window, 'The log cannot be written.', `${error.message}\n\n${advice}`);
  }
}
