// The three rewrites of the kernel's source, for what AssemblyScript cannot say in a function.

/** See kernel/fixed.d.ts. Static memory is reserved only for a size that is written at the call. */
const ARRAY = /const (\w+) = fixedArray<(\w+)>\(([^;]*)\);/g;
const RECORD = /= fixedRecord<(\w+)>\(\);/g;

/** With assertions off, the compiler would still evaluate a condition that calls a function. */
const ASSERTION = /^ *(?=assert\()/gm;

/** Keeps the elements aligned for vectors. Its last four bytes hold the array's size, as for any StaticArray. */
const HEADER = 16;

/**
 * Every line keeps its number, for the sake of error messages.
 * @param {string} source
 */
export function expandMacros(source) {
  return source
    .replace(ASSERTION, 'if (!ASC_NO_ASSERT) ')
    .replace(RECORD, `= changetype<$1>(memory.data(offsetof<$1>(), ${HEADER}));`)
    .replace(ARRAY, (_, name, type, length) => {
      const bytes = `(${length}) * sizeof<${type}>()`;
      const address = `memory.data(${HEADER} + ${bytes}, ${HEADER}) + ${HEADER}`;
      const setSize = `store<u32>(changetype<usize>(${name}) - 4, ${bytes.replaceAll('\n', ' ')})`;
      return `const ${name} = changetype<StaticArray<${type}>>(${address}); ${setSize};`;
    });
}
