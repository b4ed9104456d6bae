// The manual is true: its commands run, its scripts exist and its links lead somewhere.
import { spawn } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import manifest from '../../package.json';
import { projectFolder } from '../../scripts/setup/run.mjs';
import { crozzle, resultOf, SHELL_ENV } from '../support/command';
import { scratchFolder } from '../support/scratch';

const DOCS = readdirSync(join(projectFolder, 'docs'))
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`);
const PAGES = ['README.md', ...DOCS];
const FENCED = /^```(\w*)\n([^]*?)^```/gm;

const read = (page: string) => readFileSync(join(projectFolder, page), 'utf8');
const found = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map((match) => match[1]!);

/** A `console` block shows each command after `$ `, and then all that it prints. */
function transcripts(page: string) {
  return [...read(page).matchAll(FENCED)]
    .filter(([, language]) => language === 'console')
    .flatMap(([, , block]) => [...block!.matchAll(/^\$ (crozzle .*)\n((?:(?!\$ ).*\n)*)/gm)])
    .map(([, command, shown]) => ({ command: command!, shown: shown! }));
}

/** Other commands that name a file, on a line of their own or in a sentence. A synopsis has brackets. */
function examples(page: string) {
  const commands = found(read(page), /(?:^ *|`)(crozzle (?:check|create) [^-`\n][^`\n]*)/gm);
  return commands.filter((command) => !command.includes('['));
}

/** The HARD sample, under the names that the pages use for any list and grid. */
function folderWithSamples() {
  const folder = scratchFolder();
  cpSync(join(projectFolder, 'assets/samples'), join(folder, 'assets/samples'), { recursive: true });
  const names = { 'wordlist.csv': ['list.csv', 'LIST', 'WORDLIST'], 'crozzle.txt': ['grid.txt', 'GRID', 'CROZZLE'] };
  for (const [sample, copies] of Object.entries(names)) {
    for (const copy of copies) cpSync(join(folder, `assets/samples/Names HARD ${sample}`), join(folder, copy));
  }
  return folder;
}

function run(command: string, cwd: string) {
  const script = `crozzle() { "$NODE" "$CROZZLE" "$@"; }\n${command}`;
  return resultOf(spawn('sh', ['-c', script], { cwd, env: SHELL_ENV }));
}

function linksOf(page: string) {
  const targets = found(read(page).replace(FENCED, ''), /(?:\]\(|src=")([^)"]+)/g);
  return targets.filter((target) => !/^[a-z]+:/.test(target));
}

function anchorOf(heading: string) {
  const words = heading.toLowerCase().replace(/[^\w -]/g, '');
  return words.replaceAll(' ', '-');
}

function resolves(page: string, link: string) {
  const [file, anchor] = link.split('#');
  const target = file ? join(dirname(page), decodeURIComponent(file)) : page;
  if (!existsSync(join(projectFolder, target))) return false;
  return !anchor || found(read(target), /^#+ (.*)/gm).some((heading) => anchorOf(heading) === anchor);
}

describe.skipIf(process.platform === 'win32')('in a POSIX shell', () => {
  test.for(PAGES.filter((page) => transcripts(page).length > 0))('%s shows what its commands print', async (page) => {
    const folder = folderWithSamples();
    for (const { command, shown } of transcripts(page)) {
      const { stdout, stderr } = await run(command, folder);
      expect({ command, shown: stderr + stdout }).toEqual({ command, shown });
    }
  });

  test.for(PAGES.filter((page) => examples(page).length > 0))('the examples of %s succeed', async (page) => {
    const folder = folderWithSamples();
    for (const command of examples(page)) {
      const { status, stderr } = await run(command.replace(/--seconds \d+/, '--seconds 2'), folder);
      expect(status, `${command}\n${stderr}`).toBe(0);
    }
  });
});

test('both kinds of example are found', () => {
  expect(transcripts('docs/command.md')).not.toEqual([]);
  expect(examples('docs/command.md')).not.toEqual([]);
});

test("the command's page and its help name the same flags", async () => {
  const helps = await Promise.all(
    [[], ['check'], ['create'], ['make'], ['rank']].map((verb) => crozzle([...verb, '--help'])),
  );
  const flags = (text: string) => new Set(found(text, /(--[a-z]+)/g));
  expect(flags(read('docs/command.md'))).toEqual(flags(helps.map(({ stdout }) => stdout).join('')));
});

test.for(PAGES)('the npm scripts that %s names exist', (page) => {
  const scripts = found(read(page), /npm run (?:--\S+ )*(\w[\w:-]*)/g);
  expect(scripts.filter((script) => !(script in manifest.scripts))).toEqual([]);
});

test.for(PAGES)('the links and images of %s resolve', (page) => {
  expect(linksOf(page).filter((link) => !resolves(page, link))).toEqual([]);
});

test('the README leads to every page', () => {
  expect(linksOf('README.md')).toEqual(expect.arrayContaining(DOCS));
});
