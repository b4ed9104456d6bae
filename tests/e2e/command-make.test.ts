import { spawn } from 'node:child_process';
import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { canRun, COMMAND, crozzle, crozzleJson, folderWithPair, resultOf, SHELL_ENV } from '../support/command';
import { scratchFile } from '../support/scratch';
import { workbookOf } from '../support/workbook';

const FILES = {
  'año.csv': 'word,clue\naño,doce meses\nniño,<b>chico</b>\noso polar,blanco\nsol,brilla\n',
  'plain.txt': 'cat\ncow\n',
  'odd.txt': 'otter\nheron\nstoat\njujuz\n',
  'apart.txt': 'cat\ndog\n',
  'names.txt': readFileSync('assets/samples/Names HARD wordlist.csv', 'utf8').split(',').slice(4).join('\n'),
};
const QUICKLY = ['--seconds', '0.3'];
const read = (cwd: string, name: string) => readFileSync(join(cwd, name), 'utf8');

test('the JSON places each word in the grid, and the saved crozzle is valid and can be created again', async () => {
  const cwd = folderWithPair(FILES);
  const made = await crozzleJson(['make', 'año.csv', ...QUICKLY, '--seed', '7', '--out', 'año.crozzle'], { cwd });
  expect(made).toMatchObject({ status: 0, title: 'año', seed: 7, pieces: 1, leftOut: [] });
  expect(made.words.map(({ text, answer, clue }) => [text, answer, clue]).toSorted()).toEqual([
    ['año', 'AÑO', 'doce meses'],
    ['niño', 'NIÑO', '<b>chico</b>'],
    ['oso polar', 'OSOPOLAR', 'blanco'],
    ['sol', 'SOL', 'brilla'],
  ]);
  expect(made.words[0].number).toBe(1);
  for (const { answer, row, column, direction } of made.words) {
    const line = direction === 'across' ? made.grid[row - 1] : made.grid.map((cells) => cells[column - 1]).join('');
    expect(line.slice((direction === 'across' ? column : row) - 1).split(' ')[0]).toBe(answer);
  }
  expect(await crozzleJson(['check', 'año.crozzle'], { cwd })).toMatchObject({ status: 0, valid: true, problems: [] });
  const created = await crozzleJson(['create', 'año.crozzle', '--steps', '3000', '--threads', '1', '--seed', '1'], {
    cwd,
  });
  expect(created).toMatchObject({ status: 0, valid: true, placed: 4 });
});

test('two words that could swap places get a starter letter that tells them apart', async () => {
  const { grid, given } = await crozzleJson(['make', 'plain.txt'], { cwd: folderWithPair(FILES) });
  expect(given).toHaveLength(1);
  expect(grid[given[0].row - 1][given[0].column - 1]).toMatch(/[ATOW]/);
});

test('--out goes by the extension, and a time too short for a thread still gives every word', async () => {
  const cwd = folderWithPair(FILES);
  const save = (out: string) =>
    crozzle(['make', 'año.csv', '--seconds', '0.001', '--title', 'A & B', '--out', out], { cwd });
  const [text, ...others] = await Promise.all(['a.txt', 'a.IPUZ', 'a.html'].map(save));
  for (const result of [text, ...others])
    expect(result).toMatchObject({ status: 0, stderr: expect.stringContaining('Placed 4 of 4') });
  expect(read(cwd, 'a.txt')).toBe(text!.stdout);
  expect(JSON.parse(read(cwd, 'a.IPUZ')).title).toBe('A &amp; B');
  expect(read(cwd, 'a.IPUZ')).toContain('doce meses');
  expect(read(cwd, 'a.html')).toContain('<title>A &#38; B</title>');
});

test('a word that is left out is named, with status 1 and the grid', async () => {
  const cwd = folderWithPair(FILES);
  const reason = 'shares no letter with any other word';
  const made = await crozzleJson(['make', 'odd.txt', ...QUICKLY], { cwd });
  expect(made).toMatchObject({ status: 1, words: { length: 3 }, leftOut: [{ answer: 'JUJUZ', reason }] });
  const { status, stderr } = await crozzle(['make', 'odd.txt', ...QUICKLY, '--out', 'odd.crozzle'], { cwd });
  expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringContaining(`JUJUZ ${reason}`) });
  expect(await crozzleJson(['check', 'odd.crozzle'], { cwd })).toMatchObject({ valid: true });
});

test('a workbook is read, and a word that no grid can hold is left out too', async () => {
  const path = scratchFile('words.xlsx', workbookOf({ Week: [['Word'], ['otter'], ['R+D'], ['heron']] }));
  expect(await crozzleJson(['make', path, ...QUICKLY])).toMatchObject({
    status: 1,
    words: { length: 2 },
    leftOut: [{ answer: 'R+D', reason: expect.stringContaining('neither a letter nor a digit') }],
    skipped: [
      { line: 1, kind: 'aside' },
      { line: 3, kind: 'fault' },
    ],
  });
});

test('where no two words cross, nothing is saved', async () => {
  const cwd = folderWithPair(FILES);
  const made = await crozzleJson(['make', 'apart.txt', '--out', 'none.html'], { cwd });
  expect(made).toMatchObject({ status: 1, grid: [], words: [], given: [], pieces: 0, leftOut: { length: 2 } });
  expect(existsSync(join(cwd, 'none.html'))).toBe(false);
});

test.each([
  ['names.txt', 'the same file as the input'],
  ['out.pdf', 'must end in one of .crozzle, .ipuz, .html, .txt'],
  ['missing/out.txt', 'its folder does not exist'],
])('--out %s is refused before the search', async (out, message) => {
  const cwd = folderWithPair(FILES);
  const result = await crozzle(['make', 'names.txt', '--seconds', '3600', '--out', out, '--json'], { cwd });
  expect(result).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
  expect(read(cwd, 'names.txt')).toBe(FILES['names.txt']);
});

test.runIf(existsSync('/dev/full'))('a save that fails shows the grid instead', async () => {
  const cwd = folderWithPair(FILES);
  symlinkSync('/dev/full', join(cwd, 'full.html'));
  const result = await crozzle(['make', 'plain.txt', '--out', 'full.html'], { cwd });
  expect(result).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(/^C(AT|OW)$.*disk is full/ms) });
});

test('threads that die are reported, and their first layout stands', async () => {
  const args = [
    '--require',
    resolve('tests/support/dying-threads.cjs'),
    COMMAND,
    'make',
    'names.txt',
    '--seconds',
    '3600',
  ];
  const result = await resultOf(spawn(process.execPath, args, { cwd: folderWithPair(FILES) }));
  expect(result).toMatchObject({ status: 0, stderr: expect.stringContaining('failed: out of memory') });
});

test.runIf(canRun('script', '-qec', 'true', '/dev/null'))('Ctrl+C saves the best so far', async () => {
  const cwd = folderWithPair(FILES);
  const line = 'exec "$NODE" "$CROZZLE" make names.txt --seconds 3600 --out out.crozzle';
  const terminal = spawn('script', ['-qec', line, '/dev/null'], { cwd, env: SHELL_ENV });
  onTestFinished(() => void terminal.kill());
  const result = resultOf(terminal);
  let screen = '';
  terminal.stdout.on('data', (text) => (screen += text));
  await expect.poll(() => screen).toContain('Ctrl+C stops.');
  terminal.stdin.write('\x03');
  expect((await result).status).toBe(0);
  expect(await crozzleJson(['check', 'out.crozzle'], { cwd })).toMatchObject({ valid: true });
});
