import type { Area, Grid, Label, Page, Rule } from './sheet';
import { moved, type Strip } from './strips';

/** Keeps a rounding error from pushing the last line on to a page of its own. */
const TOLERANCE = 1e-6;

interface OpenPage {
  grid: Grid | null;
  readonly labels: Label[];
  readonly rules: Rule[];
}

/** Pages that are filled from the top down. An area of endless height is never turned. */
export class Pages {
  readonly area: Area;
  readonly #headOfPage: (number: number) => Strip;
  #page: OpenPage = { grid: null, labels: [], rules: [] };
  #pages = [this.#page];
  #used = 0;

  /** Every page after the first starts with a running head, and they are all of one height. */
  constructor(area: Area, headOfPage: (number: number) => Strip) {
    this.area = area;
    this.#headOfPage = headOfPage;
  }

  get all(): readonly Page[] {
    return this.#pages;
  }

  /** The height that is taken on the last page. */
  get used(): number {
    return this.#used;
  }

  get room(): number {
    return this.area.height - this.#used + TOLERANCE;
  }

  get roomOnNextPage(): number {
    return this.area.height - this.#headOfPage(this.#pages.length + 1).height;
  }

  /** For trying more than one way to go on. */
  copy(): Pages {
    const copy = new Pages(this.area, this.#headOfPage);
    copy.#page = { ...this.#page, labels: [...this.#page.labels], rules: [...this.#page.rules] };
    copy.#pages = this.#pages.with(-1, copy.#page);
    copy.#used = this.#used;
    return copy;
  }

  turn(): void {
    this.#pages.push((this.#page = { grid: null, labels: [], rules: [] }));
    this.#used = 0;
    this.add(this.#headOfPage(this.#pages.length));
  }

  /** Leaves a gap, which ends with the page. */
  skip(height: number): void {
    this.#used = Math.min(this.area.height, this.#used + height);
  }

  /** Goes on to a new page where the strip does not fit. */
  add({ height, labels, rules = [] }: Strip): void {
    if (height > this.room) this.turn();
    for (const label of moved(labels, 0, this.#used)) this.#page.labels.push(label);
    for (const rule of moved(rules, 0, this.#used)) this.#page.rules.push(rule);
    this.#used += height;
  }

  /** The caller sees to it that it fits, and that the page has no other. */
  addGrid(grid: Grid, strip: Strip): void {
    this.#page.grid = {
      ...grid,
      squares: moved(grid.squares, 0, this.#used),
      labels: moved(grid.labels, 0, this.#used),
    };
    this.add(strip);
  }
}
