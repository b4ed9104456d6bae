import { expect, test, vi } from 'vitest';

const loaded = vi.hoisted((): string[] => []);
vi.mock('electron', () => ({ app: { getPath: () => 'data' } }));
vi.mock('re2js', (original) => (loaded.push('re2js'), original()));
vi.mock('entities/decode', (original) => (loaded.push('entities'), original()));
vi.mock('csv-parse/browser/esm/sync', (original) => (loaded.push('csv-parse'), original()));

// They would add a tenth to the time before the first window is drawn.
test("the readers' libraries load with the form that reads files, and not with the launcher", async () => {
  await import('../../../src-main/app/forms/launcher/window');
  await import('../../../src-main/app/forms/launcher/requests');
  expect(loaded).toEqual([]);

  await import('../../../src-main/app/forms/crozzle/window');
  expect(loaded.toSorted()).toEqual(['csv-parse', 'entities', 're2js']);
});
