import { element, panel, setText } from '../../controls/element';

interface Point {
  readonly seconds: number;
  readonly score: number;
}

const SVG = 'http://www.w3.org/2000/svg';
/** The drawing's own units on each axis. There is at most one point to each, however long the run. */
const SIDE = 300;

/** Score against time, from the lowest score of the run to the highest, so that small rises show. */
export class ScorePlot {
  readonly #line = document.createElementNS(SVG, 'path');
  readonly #highest = element('span');
  readonly #lowest = element('span');
  readonly #end = element('span');
  readonly root: HTMLElement;
  #points: Point[] = [];
  #seconds = 1;

  constructor() {
    const drawing = document.createElementNS(SVG, 'svg');
    drawing.setAttribute('viewBox', `0 0 ${SIDE} ${SIDE}`);
    drawing.setAttribute('preserveAspectRatio', 'none');
    drawing.ariaHidden = 'true';
    drawing.append(this.#line);
    this.root = element(
      'div',
      { class: 'plot muted', role: 'img' },
      panel('scores', this.#highest, this.#lowest),
      panel('area', drawing),
      panel('times', element('span', {}, '0'), this.#end),
    );
  }

  /** The latest score, and when it was reached. */
  get last(): Point | undefined {
    return this.#points.at(-1);
  }

  reset(seconds: number): void {
    this.#seconds = seconds;
    this.#points = [];
    setText(this.#end, `${seconds} s`);
    this.#draw(0);
  }

  extend(seconds: number, score: number): void {
    if (score > 0 && score !== this.last?.score) this.#add({ seconds, score });
    this.#draw(seconds);
  }

  #add(point: Point): void {
    // The best of a run never falls, so a higher score before this one was of the grid that the run replaces.
    this.#points = this.#points.filter(
      ({ seconds, score }, index) => score < point.score && (index === 0 || this.#x(seconds) < this.#x(point.seconds)),
    );
    this.#points.push(point);
  }

  #x(seconds: number): number {
    return Math.round(SIDE * Math.min(1, seconds / this.#seconds));
  }

  #draw(now: number): void {
    const [first, last] = [this.#points[0], this.last];
    const lowest = first && first !== last ? first.score : 0;
    const highest = last?.score ?? 0;
    const y = (score: number): string => ((SIDE * (highest - score)) / (highest - lowest)).toFixed(1);
    const steps = this.#points.map(({ seconds, score }) => `H${this.#x(seconds)}V${y(score)}`).join('');
    this.#line.setAttribute('d', first ? `M${this.#x(first.seconds)} ${y(first.score)}${steps}H${this.#x(now)}` : '');
    setText(this.#highest, last ? String(highest) : '');
    setText(this.#lowest, String(lowest));
    const course = first && last ? `from ${describePoint(first)} to ${describePoint(last)}` : 'no score yet';
    this.root.ariaLabel = `Score against time: ${course}`;
  }
}

export function describePoint({ seconds, score }: Point): string {
  return `${score} at ${seconds.toFixed(1)} s`;
}
