import { rank, type Ranked } from '../../src-shared/crozzle/ranking/standings';
import type { Progress } from '../../src-shared/crozzle/ranking/view';
import type { Checked } from './check-entry';
import { isPattern, searchFor } from './entry-names';
import type { Entry } from './entry';
import { excludeTerms, findEntries, narrow, type Found } from './find-entries';
import type { Terms } from './terms';

export interface Judged {
  readonly result: Checked;
  readonly log: string;
}

interface Request {
  readonly sources: readonly string[];
  /** Null while there is no valid word list. */
  readonly terms: Terms | null;
  /** A pattern narrows what is ranked, as `--match` does. Other text only picks the rows to show. */
  readonly pattern: string;
}

export interface SessionState extends Request {
  readonly found: Found | null;
  readonly ranked: readonly Ranked<Checked>[];
  /** Those of `ranked` that are shown. */
  readonly rows: readonly Ranked<Checked>[];
  readonly progress: Progress | null;
}

interface SessionHost {
  judge(entries: readonly Entry[], terms: Terms, signal: AbortSignal): AsyncIterable<Judged>;
  log(text: string): Promise<void>;
  onProgress(progress: Progress): void;
  onChange(): void;
}

/** A ranking that is kept up to date. Each request overtakes the one before. */
export class RankingSession {
  #request: Request = { sources: [], terms: null, pattern: '' };
  #found: Found | null = null;
  /** By path. */
  #results = new Map<string, Checked>();
  #ranked: readonly Ranked<Checked>[] = [];
  #rows: readonly Ranked<Checked>[] = [];
  #progress: Progress | null = null;
  #running = new AbortController();

  constructor(private readonly host: SessionHost) {}

  get state(): SessionState {
    return { ...this.#request, found: this.#found, ranked: this.#ranked, rows: this.#rows, progress: this.#progress };
  }

  /** Reads all again. */
  restart(change: Partial<Request> = {}): Promise<void> {
    this.#found = null;
    this.#results = new Map();
    this.#rows = this.#ranked = [];
    return this.#run(change);
  }

  /** Judges, and so logs, only the entries that no earlier pattern let through. */
  match(pattern: string): Promise<void> {
    return this.#run({ pattern });
  }

  stop(): void {
    this.#running.abort();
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
    const found = this.#found ?? (await findEntries(sources, await excludeTerms(terms), signal));
    signal.throwIfAborted();
    this.#found = found;

    const { entries } = isPattern(pattern) ? narrow(found, pattern) : found;
    const waiting = entries.filter(({ path }) => !this.#results.has(path));
    let done = 0;
    for await (const { result, log } of this.host.judge(waiting, terms, signal)) {
      signal.throwIfAborted();
      this.#results.set(result.path, result);
      this.host.onProgress((this.#progress = { done: ++done, total: waiting.length }));
      await this.host.log(log);
    }
    signal.throwIfAborted();
    this.#ranked = rank(entries.flatMap(({ path }) => this.#results.get(path) ?? []));
    const isWanted = searchFor(isPattern(pattern) ? '' : pattern);
    this.#rows = this.#ranked.filter(({ file }) => isWanted(file));
  }
}
