import { defineConfig } from 'vitest/config';
import { CHECKED_MODULE } from './scripts/kernel.mjs';
import { webPage } from './scripts/web-page.mjs';

const withKernel = { globalSetup: 'tests/support/build-kernels.ts', testTimeout: 30_000 };

const realWindows = {
  // One keyboard and one focus serve all the windows.
  fileParallelism: false,
  testTimeout: 120_000,
  hookTimeout: 60_000,
  expect: { poll: { timeout: 20_000 } },
};

export default defineConfig({
  test: {
    projects: [
      {
        // The kernel has bounds checks and assertions here.
        resolve: { alias: { './kernel-binary': CHECKED_MODULE } },
        plugins: [webPage()],
        test: { name: 'unit', include: ['tests/unit/**/*.test.ts'], ...withKernel },
      },
      // The kernel that users get has neither, and must give the same grids.
      {
        test: {
          name: 'shipped-kernel',
          include: ['tests/unit/crozzle/creator/{pinned,checks}.test.ts'],
          ...withKernel,
        },
      },
      { plugins: [webPage()], test: { name: 'e2e', include: ['tests/e2e/**/*.test.ts'], ...realWindows } },
      { test: { name: 'real-data', include: ['tests/real-data/**/*.test.ts'], ...realWindows } },
      {
        test: {
          name: 'installed',
          include: ['tests/installed/**/*.test.ts'],
          ...realWindows,
          // These tests build and install packages.
          testTimeout: 600_000,
          hookTimeout: 600_000,
        },
      },
    ],
  },
});
