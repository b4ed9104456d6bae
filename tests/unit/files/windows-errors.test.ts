// Errors that only Windows gives, injected.
import { readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { writeAtomically } from '../../../src-main/files/write-atomically';
import { scratchFile } from '../../support/scratch';

const failure = (code: string, syscall: string) => Object.assign(new Error(code), { code, syscall });

vi.mock('node:fs/promises', async (original) => ({
  ...(await original()),
  realpath: () => Promise.reject(failure('EISDIR', 'realpath')),
}));
vi.mock('atomically', { spy: true });

test('files are saved, and links followed, on a drive whose paths Windows cannot resolve', async () => {
  const old = scratchFile('old.txt', 'old');
  const [fresh, link] = ['new.txt', 'link.txt'].map((name) => join(dirname(old), name));
  symlinkSync(old, link);
  await writeAtomically(fresh, 'one');
  await writeAtomically(link, 'two');
  expect([fresh, old].map((path) => readFileSync(path, 'utf8'))).toEqual(['one', 'two']);
});

test('a file that Excel has open is not blamed on permissions', async () => {
  const { writeFile } = await import('atomically');
  vi.mocked(writeFile).mockRejectedValueOnce(failure('EPERM', 'rename'));
  await expect(writeAtomically(scratchFile('marks.csv', ''), 'new')).rejects.toThrow(/marks\.csv.*may have it open/);
});
