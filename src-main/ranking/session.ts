import { rank, type Ranked, type Result } from '../../src-shared/crozzle/ranking/standings';
import type { Progress } from '../../src-shared/crozzle/ranking/view';
import { findEntries, narrow, type Entry, type Found } from './find-entries';

/** What the entries are judged by. */
export interface Terms {
  readonly listText: string;
  readonly listPath: string | null;
  readonly strict: boolean;
}

export interface Judged {
  readonly result: Result;
  readonly log: string;
}

export interface Request {
  readonly sources: readonly string[];
  /** Null while there is no valid word list. */
  readonly terms: Terms | null;
  readonly pattern: string;
}

export interface SessionHost {
  judge(entries: readonly Entry[], terms: Terms, signal: AbortSignal): AsyncIterable<Judged>;
  log(text: string): Promise<void>;
  onProgress(progress: Progress): void;
  onChange(): void;
}

/** A ranking that is kept up to date. Each request overtakes the one before. */
export class RankingSession {
  #request: Request = { sources: [], terms: null, pattern: '' };
  #found: Found | null = null;
  #results = new Map<string, Result>();
  #rows: readonly Ranked[] = [];
  #progress: Progress | null = null;
  #running = new AbortController();

  constructor(private readonly host: SessionHost) {}

  get state(): Request & { found: Found | null; rows: readonly Ranked[]; progress: Progress | null } {
    return { ...this.#request, found: this.#found, rows: this.#rows, progress: this.#progress };
  }

  /** Reads all again. */
  restart(change: Partial<Request> = {}): Promise<void> {
    this.#found = null;
    this.#results = new Map();
    this.#rows = [];
    return this.#run(change);
  }

  /** Judges, and so logs, only the entries that no earlier pattern let through. */
  match(pattern: string): Promise<void> {
    return this.#run({ pattern });
  }

  stop(): void {
    this.#running.abort();
  }

  pathOf(index: number): string | undefined {
    const file = this.#rows[index]?.file;
    return this.#found?.entries.find((entry) => entry.file === file)?.path;
  }

  async #run(change: Partial<Request>): Promise<void> {
    this.stop();
    const { signal } = (this.#running = new AbortController());
    const { terms } = (this.#request = { ...this.#request, ...change });
    this.#progress = { done: 0, total: 0 };
    this.host.onChange();
    try {
      if (terms) await this.#rank(terms, signal);
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      if (!signal.aborted) {
        this.#progress = null;
        this.host.onChange();
      }
    }
  }

  async #rank(terms: Terms, signal: AbortSignal): Promise<void> {
    const { sources, pattern } = this.#request;
    const found = this.#found ?? (await findEntries(sources, terms.listPath === null ? [] : [terms.listPath], signal));
    signal.throwIfAborted();
    this.#found = found;

    const entries = narrow(found.entries, pattern);
    const waiting = entries.filter(({ file }) => !this.#results.has(file));
    let done = 0;
    for await (const { result, log } of this.host.judge(waiting, terms, signal)) {
      signal.throwIfAborted();
      this.#results.set(result.file, result);
      this.host.onProgress((this.#progress = { done: ++done, total: waiting.length }));
      await this.host.log(log);
    }
    signal.throwIfAborted();
    this.#rows = rank(entries.flatMap(({ file }) => this.#results.get(file) ?? []));
  }
}
