import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { FileError } from '../../../src-main/files/file-error';
import { appendToLog, LOG_LIMIT_BYTES } from '../../../src-main/files/rolling-log';
import { timestamp } from '../../../src-main/files/timestamp';
import { scratchFile, scratchFolder } from '../../support/scratch';

test('entries keep their order, in a folder made for them', async () => {
  const path = join(scratchFolder(), 'app/logs/checks.log');
  const entries = Array.from({ length: 100 }, (_, index) => `${index}\n`);
  await Promise.all(entries.map((entry) => appendToLog(path, entry)));
  expect(readFileSync(path, 'utf8')).toBe(entries.join(''));
});

test('a full log makes way, and one older file is kept', async () => {
  const folder = scratchFolder();
  const half = (letter: string) => letter.repeat(LOG_LIMIT_BYTES / 2);
  for (const letter of 'abcde') await appendToLog(join(folder, 'checks.log'), half(letter));
  expect(readdirSync(folder).sort()).toEqual(['checks.log', 'checks.old.log']);
  expect(readFileSync(join(folder, 'checks.old.log'), 'utf8')).toBe(half('c') + half('d'));
  expect(readFileSync(join(folder, 'checks.log'), 'utf8')).toBe(half('e'));
});

test('a failure is reported, and does not hold up later entries', async () => {
  await expect(appendToLog(join(scratchFile('file', ''), 'checks.log'), 'lost')).rejects.toThrow(FileError);
  const path = scratchFile('checks.log', '');
  await appendToLog(path, 'kept');
  expect(readFileSync(path, 'utf8')).toBe('kept');
});

test.each([
  ['UTC', '2026-01-15T20:00:05+00:00'],
  ['Australia/Adelaide', '2026-01-16T06:30:05+10:30'],
  ['America/St_Johns', '2026-01-15T16:30:05-03:30'],
])('a time in %s is local, with its offset', (zone, expected) => {
  vi.stubEnv('TZ', zone);
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(timestamp(new Date('2026-01-15T20:00:05.700Z'))).toBe(expected);
});
