// Expands the two declarations of kernel/fixed.d.ts. AssemblyScript reserves static memory only for a size that is
// written at the call, so neither can be an ordinary function.

const ARRAY = /const (\w+) = fixedArray<(\w+)>\(([^;]*)\);/g;
const RECORD = /= fixedRecord<(\w+)>\(\);/g;

/** Keeps the elements aligned for vectors. Its last four bytes hold the array's size, as for any StaticArray. */
const HEADER = 16;

/**
 * Every line keeps its number, for the sake of error messages.
 * @param {string} source
 */
export function expandFixed(source) {
  return source
    .replace(RECORD, `= changetype<$1>(memory.data(offsetof<$1>(), ${HEADER}));`)
    .replace(ARRAY, (_, name, type, length) => {
      const bytes = `(${length}) * sizeof<${type}>()`;
      const address = `memory.data(${HEADER} + ${bytes}, ${HEADER}) + ${HEADER}`;
      const setSize = `store<u32>(changetype<usize>(${name}) - 4, ${bytes.replaceAll('\n', ' ')})`;
      return `const ${name} = changetype<StaticArray<${type}>>(${address}); ${setSize};`;
    });
}
