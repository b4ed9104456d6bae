/** Adds `times` the products of a sparse vector's amounts to a matrix's lower triangle. The places must ascend. */
export function addProducts(
  matrix: Float64Array,
  size: number,
  places: readonly number[],
  amounts: readonly number[],
  times: number,
): void {
  for (let i = 0; i < places.length; i++) {
    const [row, amount] = [places[i]! * size, times * amounts[i]!];
    for (let j = 0; j <= i; j++) matrix[row + places[j]!]! += amount * amounts[j]!;
  }
}
