import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { installedRuntime } from '../../scripts/setup/runtime.mjs';
import { layOut } from '../../src-shared/crozzle/judging/layout';
import {
  canRun,
  COMMAND,
  crozzle,
  crozzleJson,
  folderWithPair,
  resultOf,
  SHELL_ENV,
  WORD_LIST,
} from '../support/command';

const DYING_THREADS = resolve('tests/support/dying-threads.cjs');
const NAMES = 'ALAN,BETTY,CHARLES,DIANA,EDWARD,FIONA,GEORGE,HELEN,IRENE,JAMES,KAREN,LARRY,MARTIN,NORA,OSCAR';
const namesAt = (level: string) => ({ 'list.csv': `15,8,9,${level},${NAMES}` });
/** Too large to settle. */
const LARGE_LIST = { 'list.csv': readFileSync('assets/samples/Names HARD wordlist.csv', 'utf8') };

/** Longer than any test may take, so a run that ends has ended for another reason. */
const FOR_AN_HOUR = ['create', 'list.csv', '--seconds', '3600'];

async function expectSavedScore(cwd: string, score: unknown) {
  const saved = await crozzleJson(['check', 'list.csv', 'out.txt'], { cwd });
  expect(saved).toMatchObject({ valid: true, score, problems: [] });
}

test.each(['EASY', 'MEDIUM', 'HARD', 'EXTREME', 'MAGAZINE'])('a %s crozzle is created and saved', async (level) => {
  const cwd = folderWithPair(namesAt(level));
  const created = await crozzleJson(['create', 'list.csv', '--steps', '2000', '--out', 'out.txt'], { cwd });
  expect(created).toMatchObject({ status: 0, valid: true, level, rows: 8, columns: 9, stopped: 'steps' });
  expect(created).toMatchObject({ seconds: expect.any(Number), seed: expect.any(Number) });
  expect(readFileSync(join(cwd, 'out.txt'), 'utf8')).toBe(created.grid.join('\r\n'));
  await expectSavedScore(cwd, created.score);
});

test('off a terminal, the grid is all of the output, and standard error counts its words', async () => {
  const result = await crozzle(['create', 'list.csv', '--steps', '2000'], { cwd: folderWithPair(namesAt('HARD')) });
  expect(result).toEqual({
    status: 0,
    stdout: expect.stringMatching(/^([A-Z ]{9}\n){8}$/),
    stderr: `crozzle: Placed ${layOut(result.stdout.split('\n')).runs.length} of 15 words.\n`,
  });
});

test('the clock ends a run', async () => {
  const created = await crozzleJson(['create', 'list.csv', '--seconds', '1'], { cwd: folderWithPair(LARGE_LIST) });
  expect(created.stopped).toBe('time');
});

test('a small puzzle settles long before its time is up', async () => {
  expect(await crozzleJson(FOR_AN_HOUR, { cwd: folderWithPair() })).toMatchObject({
    status: 0,
    valid: true,
    stopped: 'settled',
  });
});

test('a target ends a run', async () => {
  const created = await crozzleJson([...FOR_AN_HOUR, '--target', '100'], { cwd: folderWithPair() });
  expect(created).toMatchObject({ status: 0, stopped: 'target' });
  expect(created.score).toBeGreaterThanOrEqual(100);
});

async function createWithSeed(level: string, ...seed: string[]) {
  const cwd = folderWithPair(namesAt(level));
  return crozzleJson(['create', 'list.csv', '--threads=1', '--steps=300', ...seed], { cwd });
}

test.each(['MEDIUM', 'HARD'])('the seed that a run at %s reports repeats it', async (level) => {
  const first = await createWithSeed(level);
  expect((await createWithSeed(level, `--seed=${first.seed}`)).grid).toEqual(first.grid);
});

// On so short a list the beam finds the same grid whatever its seed.
test('another seed anneals another grid', async () => {
  const [one, other] = [await createWithSeed('MEDIUM', '--seed=1'), await createWithSeed('MEDIUM', '--seed=2')];
  expect(one.grid).not.toEqual(other.grid);
});

test('words that cannot be placed are named', async () => {
  const cwd = folderWithPair({
    'list.csv': WORD_LIST.replace('FRED', 'FREDERICK').replace('PAM', 'A').replace('JUDY', 'ZZZ'),
  });
  const { status, stdout, stderr } = await crozzle(['create', 'list.csv', '--steps', '500', '--json'], { cwd });
  expect(status).toBe(0);
  expect(stderr).toContain('cannot be placed: FREDERICK (too long), ZZZ (crosses no word), A (one letter).');
  const { unplaceable, placed, grid } = JSON.parse(stdout);
  expect(unplaceable).toEqual(['FREDERICK', 'ZZZ', 'A']);
  expect(placed).toBe(layOut(grid).runs.length);
});

const CROWD = ['create', 'assets/samples/Names EXTREME wordlist.csv', '--seconds', '4', '--json', '--threads'];

test('far more threads than cores all live, and count their steps', async () => {
  const { status, stdout, stderr } = await crozzle([...CROWD, '32']);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(JSON.parse(stdout).steps).toSatisfy((steps) => steps > 0 && steps < 1e9);
});

test("under Electron's runtime, no more threads start than it has memories for", async () => {
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1' };
  const { status, stderr } = await resultOf(spawn(installedRuntime(), [COMMAND, ...CROWD, '64'], { env }));
  expect({ status, stderr }).toEqual({
    status: 0,
    stderr: expect.stringMatching(/^crozzle: Using 20 threads[^\n]*\n$/),
  });
});

test('when every thread dies, the grid so far comes with the cause and status 1', async () => {
  const cwd = folderWithPair();
  const env = { ...process.env, NODE_OPTIONS: `--require ${JSON.stringify(DYING_THREADS)}` };
  const created = await crozzleJson([...FOR_AN_HOUR, '--out', 'out.txt'], { cwd, env });
  expect(created).toMatchObject({ status: 1, stopped: 'failed', message: expect.stringContaining('out of memory') });
  await expectSavedScore(cwd, created.score);
  expect(await crozzle(FOR_AN_HOUR, { cwd, env })).toEqual({
    status: 1,
    stdout: expect.stringMatching(/^([A-Z ]{4}\n){4}$/),
    stderr: expect.stringMatching(/The search failed.*out of memory/),
  });
});

test.each([
  ['no two words cross', '10,4,4,HARD,AA,BB,CC,DD,EE,FF,GG,HH,II,JJ', 'no two words'],
  ['the list is invalid', WORD_LIST.replace('PAM', 'R2D2'), 'R2D2'],
])('where %s there is no search, and --out is left alone', async (_, list, message) => {
  const cwd = folderWithPair({ 'list.csv': list, 'out.txt': 'earlier' });
  const args = [...FOR_AN_HOUR, '--out', 'out.txt'];
  expect(await crozzle(args, { cwd })).toMatchObject({ status: 1, stdout: expect.stringContaining(message) });
  const json = await crozzleJson(args, { cwd });
  expect(json).toMatchObject({ status: 1, valid: false, score: 0, grid: [], stopped: 'impossible' });
  expect(readFileSync(join(cwd, 'out.txt'), 'utf8')).toBe('earlier');
});

test.each([
  ['list.csv', 'the same file as the input'],
  ['absent/out.txt', 'its folder does not exist'],
  ['.', 'it names a folder'],
])('--out %s is refused before the search', async (out, message) => {
  const result = await crozzle([...FOR_AN_HOUR, '--out', out, '--json'], { cwd: folderWithPair() });
  expect(result).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
});

test.runIf(canRun('script', '-qec', 'true', '/dev/null'))(
  'a terminal shows progress, and Ctrl+C there gives the best so far',
  async () => {
    const cwd = folderWithPair(LARGE_LIST);
    const line = `exec "$NODE" "$CROZZLE" ${FOR_AN_HOUR.join(' ')} --out out.txt --json > result.json`;
    const terminal = spawn('script', ['-qec', line, '/dev/null'], { cwd, env: SHELL_ENV });
    onTestFinished(() => void terminal.kill());
    const result = resultOf(terminal);
    let screen = '';
    terminal.stdout.on('data', (text) => (screen += text));

    await expect.poll(() => screen).toMatch(/best score [1-9]/);
    terminal.stdin.write('\x03');

    expect((await result).status).toBe(0);
    const created = JSON.parse(readFileSync(join(cwd, 'result.json'), 'utf8'));
    expect(created.stopped).toBe('interrupt');
    await expectSavedScore(cwd, created.score);
  },
);
