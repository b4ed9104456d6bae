// Plans narrow passes that each keep one part of a finished crozzle and grow the rest anew. The first words of a
// beam were chosen without knowing the last; this gives them a second chance.
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { generatorFor } from '../../../games/random';
import { STATE, type Commons } from './commons';
import type { Expander, Grown } from './expander';
import { choosePart, type Fraction } from './parts';
import type { Plan, Root } from './stages';
import { REGROWTH } from './tuning';

interface Setting {
  /** A result this many points worse is taken up about one time in three. */
  readonly temperature: number;
  readonly seed: number;
}

export class Regrowth implements Plan {
  readonly #expander: Expander;
  readonly #commons: Commons;
  readonly #setting: Setting;
  readonly #fraction: Fraction;
  #current: Grown;
  #best: Grown;

  /** Starts from the expander's best crozzle. The commons are this thread's own, with the cuts of a wide pass. */
  constructor(expander: Expander, commons: Commons, setting: Setting) {
    const generator = generatorFor(2, setting.seed);
    this.#expander = expander;
    this.#commons = commons;
    this.#setting = setting;
    this.#fraction = () => uniformFloat64(generator);
    this.#current = this.#best = this.#expander.best();
  }

  get best(): Grown {
    return this.#expander.kernel.scoreOfBest() > this.#best.score ? this.#expander.best() : this.#best;
  }

  beginPass(): Root {
    const { kernel, path } = this.#expander;
    const { state, lastCuts, mostWidth } = this.#commons;
    const grown = this.#expander.best();
    this.#best = this.best;
    const enough = this.#current.score + this.#setting.temperature * Math.log(this.#fraction());
    if (grown.score > 0 && grown.score >= enough) this.#current = grown;
    const moves = this.#choosePart();
    path.set(moves);
    const key = kernel.loadState(moves.length);
    const stage = kernel.stageOfState();
    kernel.forgetBest();
    state[STATE.plannedWidth] = mostWidth;
    return { moves, stage, lead: Math.min(0, key - lastCuts[stage]!) };
  }

  widthFrom(): number {
    return this.#commons.mostWidth;
  }

  #choosePart(): number[] {
    const { moves } = this.#current;
    const share = REGROWTH.leastKept + (REGROWTH.mostKept - REGROWTH.leastKept) * this.#fraction();
    const words = moves.map((move) => this.#expander.placesOf(move));
    const part = choosePart(words, share * moves.length, this.#fraction);
    return this.#expander.centred(part.map((number) => moves[number]!));
  }
}
