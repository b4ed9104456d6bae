// Solves a symmetric, positive definite system of equations.

function dot(values: Float64Array, first: number, second: number, length: number): number {
  let sum = 0;
  for (let k = 0; k < length; k++) sum += values[first + k]! * values[second + k]!;
  return sum;
}

/** Cholesky's method, in place on the lower triangle. */
export function factorise(matrix: Float64Array, size: number): void {
  for (let row = 0; row < size; row++) {
    for (let column = 0; column <= row; column++) {
      const sum = matrix[row * size + column]! - dot(matrix, row * size, column * size, column);
      matrix[row * size + column] = row === column ? Math.sqrt(sum) : sum / matrix[column * size + column]!;
    }
  }
}

/** Overwrites the vector. */
export function solve(factor: Float64Array, vector: Float64Array): void {
  const size = vector.length;
  for (let row = 0; row < size; row++) {
    for (let k = 0; k < row; k++) vector[row]! -= factor[row * size + k]! * vector[k]!;
    vector[row]! /= factor[row * size + row]!;
  }
  for (let row = size - 1; row >= 0; row--) {
    vector[row]! /= factor[row * size + row]!;
    for (let k = 0; k < row; k++) vector[k]! -= factor[row * size + k]! * vector[row]!;
  }
}
