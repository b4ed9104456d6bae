// A seeded generator (mulberry32).

const NOISE_SAMPLES = 4096;

/** Gumbel samples. The greatest of merits with such noise added is a softmax draw. */
export const noise = new StaticArray<f32>(NOISE_SAMPLES);
let state: u32 = 0;

export function seedRandom(seed: f64): void {
  const bits = seed as i64;
  state = ((bits as u32) * 0x9e3779b1) ^ (((bits >> 32) as u32) * 0x85ebca6b);
  for (let k = 0; k < NOISE_SAMPLES; k++) noise[k] = -Mathf.log(-Mathf.log(fraction()));
}

function nextBits(): u32 {
  state += 0x6d2b79f5;
  let bits = (state ^ (state >> 15)) * (state | 1);
  bits ^= bits + (bits ^ (bits >> 7)) * (bits | 61);
  return bits ^ (bits >> 14);
}

/** Strictly between 0 and 1. */
export function fraction(): f32 {
  return ((below(0x800000) as f32) + 0.5) / 0x800000;
}

export function below(limit: i32): i32 {
  return (((nextBits() as u64) * (limit as u64)) >> 32) as i32;
}
