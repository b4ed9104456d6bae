// The one boundary between the host and the kernel. Whatever kernel/index.ts exports is a member of `Kernel`, with a
// type that the build derives from the kernel's source:
//
// - A function is called as it is. A `bool` comes back as 0 or 1.
// - An array is a view of the kernel's memory. It is good until the kernel next allocates.
// - A record (see kernel/fixed.d.ts) is written whole, as in `kernel.rules = { … }`, and read as a copy.
//
// So to give a search a parameter, add a field to its record, and TypeScript asks for it where that is written.
import { ARRAYS, KERNEL_BINARY, RECORDS, type KernelExports } from './kernel-binary';

// Node and browsers both have this, but only their own type libraries say so.
declare const WebAssembly: {
  Module: new (binary: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: Record<string, unknown> & Pick<Kernel, 'memory'> };
};

export interface Kernel extends KernelExports {
  readonly memory: { readonly buffer: ArrayBuffer };
}

const VIEWS = { Uint8Array, Int16Array, Uint16Array, Int32Array, Uint32Array, Float32Array, Float64Array };
const modules = new WeakMap<Uint8Array, object>();

/** Fitting and tests bring their own builds. */
export function instantiate(binary = KERNEL_BINARY): Kernel {
  const module = modules.get(binary) ?? new WebAssembly.Module(binary);
  modules.set(binary, module);
  const { exports } = new WebAssembly.Instance(module, { env: { abort } });
  const addressOf = (name: string): number => (exports[name] as { value: number }).value;
  const viewAt = (view: keyof typeof VIEWS, address: number, length = 1): InstanceType<(typeof VIEWS)[typeof view]> =>
    new VIEWS[view](exports.memory.buffer, address, length);

  /** An array or a string has its size in bytes just before it. */
  function contentsAt(view: keyof typeof VIEWS, address: number): ReturnType<typeof viewAt> {
    return viewAt(view, address, viewAt('Uint32Array', address - 4)[0]! / VIEWS[view].BYTES_PER_ELEMENT);
  }

  /** Only the checked build calls this. */
  function abort(message: number, file: number, line: number): never {
    const textAt = (address: number): string => String.fromCharCode(...contentsAt('Uint16Array', address));
    // Test runners hide the frames of WebAssembly, and a failed bounds check names only the library's file.
    const callers = new Error().stack?.match(/(?<=kernel\/)\S+(?= \(wasm)/g) ?? [];
    const cause = message ? textAt(message) : 'An assertion failed';
    throw new Error(`${cause} (${textAt(file)}:${line}) in ${callers.join(' < ')}`);
  }

  const members: PropertyDescriptorMap = Object.getOwnPropertyDescriptors(exports);
  for (const [array, view] of Object.entries(ARRAYS))
    members[array] = { get: () => contentsAt(view, addressOf(array)) };
  for (const [record, fields] of Object.entries(RECORDS)) {
    members[record] = {
      get: () =>
        Object.fromEntries(
          fields.map(({ name, view, offset, isBoolean }) => {
            const [value] = viewAt(view, addressOf(record) + offset);
            return [name, isBoolean ? value === 1 : value];
          }),
        ),
      set(values: Record<string, number | boolean>) {
        for (const { name, view, offset } of fields) viewAt(view, addressOf(record) + offset)[0] = Number(values[name]);
      },
    };
  }
  return Object.create(null, members) as Kernel;
}
