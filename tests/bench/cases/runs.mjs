// The ways to run one case. Each gives the judge's score, which is 0 for a grid that is invalid or lacks a locked word.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { launchApp } from '../support/app.mjs';
import { runCreate } from '../support/create.mjs';
import { writeList } from '../support/lists.mjs';
import { temporaryFolder } from '../support/setup.mjs';
import { source } from './source.mjs';

const folder = temporaryFolder();

function scoreOf({ name, task: { puzzle, locked = [] } }, cells) {
  const { valid, score, words } = source.judge(puzzle, cells);
  if (valid && locked.every((lock) => words.some((word) => isDeepStrictEqual(word, lock)))) return score;
  console.error(`${name}: the grid is missing or invalid.`);
  process.exitCode = 1;
  return 0;
}

/** Under a level it is a list of 2015, which any build can read. */
function writePuzzle({ rules, rows, columns, words }) {
  if (rules.name !== null) return writeList(folder, 'case', { rows, columns, level: rules.name, words });
  const path = join(folder, 'case.crozzle');
  const entries = words.map((text) => ({ text }));
  writeFileSync(
    path,
    source.writeOwnFile({ title: '', entries, size: { rows, columns }, rules, cells: [], locks: [] }),
  );
  return path;
}

/** `command` is that of another build. */
export async function throughCommand(one, { seconds, seed, threads }, command) {
  const { puzzle, start, locked } = one.task;
  const from = start && join(folder, 'start.txt');
  if (from) writeFileSync(from, source.writeGrid(start, puzzle));
  const flags = { seconds, seed, threads, from, keep: locked && true };
  const run = await runCreate(writePuzzle(puzzle), flags, { interruptAfterSeconds: one.stopAt, command });
  return { score: scoreOf(one, run.answer.grid), seconds: run.seconds, stopped: run.answer.stopped };
}

/** The window takes no seed, and shows only a score that the judge has given. */
export async function throughWindow(one, { seconds }) {
  const app = await launchApp([writePuzzle(one.task.puzzle)]);
  const page = await app.firstWindow();
  await page
    .getByText(/of \d+ used|\d+ words/)
    .first()
    .waitFor();
  const began = performance.now();
  await page.evaluate(`parlour.request('crozzle:create', { seconds: ${seconds}, mode: 'new' })`);
  await page.getByText(/^Created in/).waitFor({ timeout: (seconds + 30) * 1000 });
  const result = {
    score: Number(await page.locator('.score input').inputValue()),
    seconds: (performance.now() - began) / 1000,
  };
  // Closing would ask about the unsaved crozzle.
  app.process().kill('SIGKILL');
  return result;
}

/** In this process, on one thread. */
export function alone(one, settings) {
  return scoreOf(one, source.runAlone(one.task, settings));
}
