import {
  spawn,
  spawnSync,
  type ChildProcessWithoutNullStreams,
  type SpawnOptionsWithoutStdio,
} from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { scratchFolder } from './scratch';

export const COMMAND = resolve(process.env.PARLOUR_OUT || 'out', 'main/crozzle.cjs');

export interface Result {
  status: number | null;
  stdout: string;
  stderr: string;
}

export async function resultOf(child: ChildProcessWithoutNullStreams): Promise<Result> {
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  const [status] = await once(child, 'close');
  return { status, ...output };
}

/** Runs the built command to its end. */
export function crozzle(args: readonly string[], options: SpawnOptionsWithoutStdio = {}): Promise<Result> {
  return resultOf(spawn(process.execPath, [COMMAND, ...args], options));
}

/** Runs the built command with --json, and gives its status beside the fields that it printed. */
export async function crozzleJson(args: readonly string[], options: SpawnOptionsWithoutStdio = {}) {
  const { status, stdout, stderr } = await crozzle([...args, '--json'], options);
  if (stdout === '') throw new Error(`crozzle ${args.join(' ')} printed nothing, with status ${status}:\n${stderr}`);
  return { status, ...JSON.parse(stdout) };
}

/** For shell scripts, which run the built command as "$NODE" "$CROZZLE". */
export const SHELL_ENV = { ...process.env, NODE: process.execPath, CROZZLE: COMMAND, SHELL: '/bin/sh' };

export function canRun(program: string, ...args: string[]): boolean {
  return spawnSync(program, args, { stdio: 'ignore' }).status === 0;
}

export const WORD_LIST = '10,4,4,HARD,BOOK,OPAL,CAT,BILL,FRED,JACK,JILL,JUDY,MARY,PAM\r\n';
export const GRID = 'BOOK\r\n P  \r\nCAT \r\n L  \r\n';

/** A scratch folder with list.csv and grid.txt, which score 125 together, and any other files given. */
export function folderWithPair(files: Record<string, string | Uint8Array> = {}): string {
  const folder = scratchFolder();
  for (const [name, content] of Object.entries({ 'list.csv': WORD_LIST, 'grid.txt': GRID, ...files })) {
    writeFileSync(join(folder, name), content);
  }
  return folder;
}
