/** The compiled kernel. `npm run build` writes kernel-binary.js from the source in kernel/. */
export const KERNEL_BINARY: Uint8Array;
