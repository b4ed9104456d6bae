import { mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { GameHost, type Notice } from '../../../src-main/app/forms/games/host';
import type { Table } from '../../../src-shared/games/game';
import { war, type WarView } from '../../../src-shared/war/war';
import { scratchFile, scratchFolder } from '../../support/scratch';

async function hostAt(path = join(scratchFolder(), 'war.json')) {
  const host = new GameHost(war, path);
  const tables: Table<WarView>[] = [];
  const notices: Notice[] = [];
  host.onTable = (table) => tables.push(table);
  host.onNotice = (notice) => notices.push(notice);
  await host.resume();
  const draw = (times: number) => Promise.all(Array.from({ length: times }, () => host.play('draw')));
  return { host, path, tables, notices, draw };
}

test('a move is on the disk before it is shown', async () => {
  const { host, path, draw } = await hostAt();
  const onDisk: number[] = [];
  host.onTable = () => onDisk.push(JSON.parse(readFileSync(path, 'utf8')).data.state.handsDealt);
  await draw(1);
  await draw(1);
  expect(onDisk).toEqual([1, 2]);
});

test('moves that overlap are all made and shown in order, and one too many is refused', async () => {
  const { tables, draw } = await hostAt();
  await draw(27);
  expect(tables.map(({ view }) => view.handsDealt)).toEqual([...Array(27).keys(), 26]);
  expect(tables.findIndex(({ refusal }) => refusal !== null)).toBe(27);
});

test('the game, its statistics and its options come back', async () => {
  const first = await hostAt();
  await first.draw(5);
  await first.host.setOption('coach', true);
  const second = await hostAt(first.path);
  expect(second.tables).toMatchObject([{ ...first.tables.at(-1), options: ['coach'], inProgress: true }]);
  expect(second.host.record).toEqual(first.host.record);
});

test('a finished game gives way to a new one, and stays in the statistics until they are reset', async () => {
  const first = await hostAt();
  await first.draw(27);
  const { host, tables, draw } = await hostAt(first.path);
  const total = (word: string) =>
    host.record.statistics.reduce((sum, [label, count]) => sum + (label.startsWith(word) ? count : 0), 0);
  expect(tables[0].view.handsDealt).toBe(0);
  await draw(2);
  expect([total('Games'), total('Hands')]).toEqual([1, 28]);
  await host.resetStatistics();
  expect([total('Games'), total('Hands'), host.record.history.length]).toEqual([0, 0, 2]);
});

test('a file that cannot be used is reported once, however often the form opens', async () => {
  const { host, notices } = await hostAt(scratchFile('war.json', '{'));
  await host.resume();
  expect(notices).toMatchObject([{ message: 'The saved game is damaged.' }]);
});

test('a run of failed saves is reported once, play goes on, and the next good save holds it all', async () => {
  const { path, tables, notices, draw } = await hostAt();
  rmSync(path);
  mkdirSync(path);
  await draw(3);
  expect(notices).toMatchObject([{ detail: expect.stringContaining(path) }]);
  expect(tables.at(-1)?.view.handsDealt).toBe(3);
  rmSync(path, { recursive: true });
  await draw(1);
  expect((await hostAt(path)).tables[0].view.handsDealt).toBe(4);
});

test('a number is known again after a restart, and its game is then a replay', async () => {
  const first = await hostAt();
  await first.host.start(221);
  await first.draw(26);
  const { host, tables } = await hostAt(first.path);
  await host.start(221);
  expect(tables.map(({ footing }) => footing)).toEqual(['regular', 'replayed']);
});
