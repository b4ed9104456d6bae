// State at a fixed address, which saves a load at each use. scripts/kernel/macros.mjs expands these declarations.
// Both start as zeros, and must be the whole value of a module's `const`.

/** `length` must be a constant. Size it for the format's limits: pages that are not used are never touched. */
declare function fixedArray<T>(length: i32): StaticArray<T>;

/** The one instance of an `@unmanaged` class. No constructor or initial value of a field is run. */
declare function fixedRecord<T>(): T;

/** The runtime's own allocator, which AssemblyScript's types leave out. It does not clear the memory. */
declare function __new(bytes: usize, id: u32): usize;
