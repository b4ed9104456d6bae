// The key that a child must beat. A trial on some of the parents finds it, so that children need no sorting.
const BINS = 4096;
const POINTS_IN_BIN: f32 = 0.2;

const counts = fixedArray<i32>(BINS);
export let floorKey: f32 = 0;
let lowestKey: f32 = 0;
let floorBin = 0;
/** How many more children lie above the floor than are wanted. */
let surplus = 0;

/** The children's keys will lie within some hundreds of points of `typicalKey`. */
export function beginFloor(typicalKey: f32, wanted: i32): void {
  memory.fill(changetype<usize>(counts), 0, BINS * sizeof<i32>());
  floorKey = lowestKey = typicalKey - ((BINS / 2) as f32) * POINTS_IN_BIN;
  floorBin = 0;
  surplus = -wanted;
}

/** For a key above the floor. */
export function countKey(key: f32): void {
  counts[max(floorBin, min(BINS - 1, ((key - lowestKey) / POINTS_IN_BIN) as i32))]++;
  surplus++;
  while (surplus >= counts[floorBin]) surplus -= counts[floorBin++];
  floorKey = lowestKey + (floorBin as f32) * POINTS_IN_BIN;
}
