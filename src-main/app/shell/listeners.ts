/** Those who want to hear that something has happened. */
export class Listeners<News = void> {
  readonly #all = new Set<(news: News) => void>();

  /** Returns the function that stops listening. */
  readonly add = (listener: (news: News) => void): (() => void) => {
    this.#all.add(listener);
    return () => void this.#all.delete(listener);
  };

  notify(news: News): void {
    for (const listener of this.#all) listener(news);
  }
}
