// Foresees the charge that selection will put on a child of a crowded niche, so that most such children need not be
// looked at closely or handed over. Each thread counts only its own, and forgets a niche when another needs its place.
import { mix } from './frame';

const NICHES = 1 << 16;
/** An entry is the rest of a hash, and a count in these bits. */
const COUNT_MASK: u32 = 0xff;
/** Of a niche's earlier children, about this part will outrank one that is near the floor. */
const OUTRANKING: f32 = 0.5;

const entries = fixedArray<u32>(NICHES);
const charges = fixedArray<f32>(COUNT_MASK + 1);
let pass: u32 = 0;
let place = 0;
let entry: u32 = 0;

export function tuneCrowding(nicheCharge: f32): void {
  for (let count: u32 = 0; count <= COUNT_MASK; count++) {
    charges[count] = nicheCharge * Mathf.log2(1 + OUTRANKING * (count as f32));
  }
}

export function forgetCrowding(): void {
  pass++;
}

export function chargeOfNiche(niche: u32, stage: i32): f32 {
  const hash = mix(niche + pass * 0x9e3779b1);
  const tag = hash & ~COUNT_MASK;
  // One parent's children have few niches and many stages, so these lie together in the cache.
  place = (hash + stage) & (NICHES - 1);
  entry = select(entries[place], tag, (entries[place] & ~COUNT_MASK) === tag);
  return charges[entry & COUNT_MASK];
}

/** A child of the niche last asked about is handed over. */
export function countInNiche(): void {
  entries[place] = entry + (((entry & COUNT_MASK) !== COUNT_MASK) as u32);
}
