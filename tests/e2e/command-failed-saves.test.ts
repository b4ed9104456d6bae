import { spawn } from 'node:child_process';
import { chmodSync, chownSync, cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { canRun, COMMAND, folderWithPair, resultOf, SHELL_ENV, WORD_LIST } from '../support/command';

const CREATE = 'create list.csv --steps 200 --threads 1 --json --out';
const CHECK = 'check list.csv grid.txt --json --log';

describe.skipIf(process.platform === 'win32')('as an ordinary user', () => {
  // Root ignores permissions.
  const nobody = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : undefined;

  async function saveWithModes(line: string, folderMode: number, fileMode: number) {
    const cwd = folderWithPair();
    const [folder, file] = [join(cwd, 'saves'), join(cwd, 'saves/old.txt')];
    // The project itself may lie where that user cannot go.
    cpSync(dirname(COMMAND), join(cwd, 'command'), { recursive: true });
    mkdirSync(folder);
    writeFileSync(file, 'earlier', { mode: fileMode });
    if (nobody) for (const path of [cwd, folder, file]) chownSync(path, nobody.uid, nobody.gid);
    chmodSync(folder, folderMode);
    onTestFinished(() => chmodSync(folder, 0o755));

    const args = ['command/crozzle.cjs', ...line.split(' '), 'saves/old.txt'];
    const result = await resultOf(spawn(process.execPath, args, { cwd, ...nobody }));
    return { ...result, content: readFileSync(file, 'utf8'), files: readdirSync(folder) };
  }

  describe.each([CREATE, CHECK])('%s', (line) => {
    const untouched = { status: 2, stdout: '', content: 'earlier', files: ['old.txt'] };

    test('replaces a file that may be written', async () => {
      const result = await saveWithModes(line, 0o755, 0o644);
      expect(result).toMatchObject({ status: 0, files: ['old.txt'] });
      expect(result.content).not.toBe('earlier');
    });

    test('keeps a read-only file', async () => {
      const stderr = expect.stringContaining('"saves/old.txt": it is read-only');
      expect(await saveWithModes(line, 0o755, 0o444)).toEqual({ ...untouched, stderr });
    });

    test('keeps a file in a read-only folder', async () => {
      const stderr = expect.stringContaining('no permission to write in its folder');
      expect(await saveWithModes(line, 0o555, 0o644)).toEqual({ ...untouched, stderr });
    });
  });
});

describe.runIf(canRun('unshare', '-Urm', 'mount', '-t', 'tmpfs', 'tmpfs', 'tests'))('on a small disk', () => {
  /** The disk holds disk/old.txt and has room for 64 KB, which a 400 × 400 grid overflows part-way. */
  async function saveOnSmallDisk(preparation: string, line: string) {
    const cwd = folderWithPair({ 'list.csv': WORD_LIST.replace('4,4', '400,400') });
    const script = `
      mkdir disk && mount -t tmpfs -o size=64k tmpfs disk && printf earlier > disk/old.txt
      ${preparation}
      "$NODE" "$CROZZLE" ${line}; status=$?
      cp -r disk after; exit $status`;
    const result = await resultOf(spawn('unshare', ['-Urm', 'sh', '-c', script], { cwd, env: SHELL_ENV }));
    const files = readdirSync(join(cwd, 'after')).filter((name) => name !== 'filler');
    expect({ ...result, files }).toMatchObject({ status: 2, stdout: '', files: ['old.txt'] });
    expect(readFileSync(join(cwd, 'after/old.txt'), 'utf8')).toBe('earlier');
    return result.stderr;
  }

  const FILL = 'cat /dev/zero > disk/filler 2> /dev/null';

  test('a save that is cut short keeps the old file, and shows the grid instead', async () => {
    const stderr = await saveOnSmallDisk('', `${CREATE} disk/old.txt`);
    expect(stderr).toContain('"disk/old.txt": the disk is full');
    expect(stderr.match(/^[A-Z ]{400}$/gm)).toHaveLength(400);
  });

  test('a full disk is noticed before the search', async () => {
    expect(await saveOnSmallDisk(FILL, 'create list.csv --seconds 3600 --out disk/new.txt')).toContain('disk is full');
  });

  test('a read-only disk is named as the cause', async () => {
    const remount = 'mount -o remount,bind,ro disk';
    expect(await saveOnSmallDisk(remount, `${CHECK} disk/old.txt`)).toContain('the disk is read-only');
  });

  test.each([
    ['full', FILL],
    ['nearly full', ''],
  ])('output redirected to a %s disk is a failure', async (_, preparation) => {
    const stderr = await saveOnSmallDisk(preparation, 'create list.csv --steps 200 >> disk/filler');
    expect(stderr).toContain('"standard output": the disk is full');
  });
});
