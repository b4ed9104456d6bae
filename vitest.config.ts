import { defineConfig } from 'vitest/config';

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
      { test: { name: 'unit', include: ['tests/unit/**/*.test.ts'], testTimeout: 30_000 } },
      { test: { name: 'e2e', include: ['tests/e2e/**/*.test.ts'], ...realWindows } },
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
