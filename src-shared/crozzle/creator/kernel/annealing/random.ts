// A seeded generator (SplitMix64).

const NOISE_SAMPLES = 4096;

/** Gumbel samples. The greatest of merits with such noise added is a softmax draw. */
export const noise = new StaticArray<f32>(NOISE_SAMPLES);
let state: u64 = 0;

export function seedRandom(seed: f64): void {
  state = reinterpret<u64>(seed);
  state = nextBits();
  for (let k = 0; k < NOISE_SAMPLES; k++) noise[k] = -Mathf.log(-Mathf.log(fraction()));
}

function nextBits(): u64 {
  state += 0x9e3779b97f4a7c15;
  let bits = (state ^ (state >> 30)) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
  return bits ^ (bits >> 31);
}

/** Strictly between 0 and 1. */
export function fraction(): f32 {
  return ((below(0x800000) as f32) + 0.5) / 0x800000;
}

export function below(limit: i32): i32 {
  return (((nextBits() >> 32) * (limit as u64)) >> 32) as i32;
}
