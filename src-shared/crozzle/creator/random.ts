const NOISE_SAMPLES = 4096;

/** A seeded generator (mulberry32) that is cheap enough for the inner loop and allocates nothing. */
export class Random {
  /** In a typed array, where 32 bits are never boxed. */
  private readonly state = new Int32Array(1);
  /** Gumbel samples. The greatest of merits with such noise added is a softmax draw. */
  readonly noise = new Float32Array(NOISE_SAMPLES);

  constructor(seed: number) {
    this.state[0] = Math.imul(seed, 0x9e3779b1) ^ Math.imul(seed / 2 ** 32, 0x85ebca6b);
    for (let k = 0; k < NOISE_SAMPLES; k++) this.noise[k] = -Math.log(-Math.log(this.fraction()));
  }

  /** Strictly between 0 and 1. */
  fraction(): number {
    return (this.next() + 0.5) / 0x40000000;
  }

  below(limit: number): number {
    return this.next() % limit;
  }

  shuffled<T>(items: readonly T[]): T[] {
    return items
      .map((item) => ({ item, rank: this.next() }))
      .sort((a, b) => a.rank - b.rank)
      .map(({ item }) => item);
  }

  /** 30 bits. */
  private next(): number {
    let bits = (this.state[0]! + 0x6d2b79f5) | 0;
    this.state[0] = bits;
    bits = Math.imul(bits ^ (bits >>> 15), bits | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return (bits ^ (bits >>> 14)) >>> 2;
  }
}
