/** Unlike `new`, this leaves the memory untouched, and so it costs nothing until it is used. */
export function reserve(length: i32): StaticArray<i32> {
  return changetype<StaticArray<i32>>(__new(length * sizeof<i32>(), idof<StaticArray<i32>>()));
}
