import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeOwnFile } from '../../src-shared/crozzle/formats/own/write';
import { LEVELS } from '../../src-shared/crozzle/rules/levels';
import { launch, type Parlour } from '../support/app';
import { expectAccessible } from '../support/axe';
import { writePair } from '../support/crozzle-files';
import { openCrozzleForm } from '../support/crozzle-form';
import { expectActiveWindow, hasXdotool, pressKeys, screenshot } from '../support/desktop';
import { Form } from '../support/form';
import { expectEveryLook, zoomOnSmallScreen } from '../support/looks';
import { Player } from '../support/player';
import { CELLS, CROSSWORD, ENTRIES } from '../support/puzzles';
import { scratchFolder } from '../support/scratch';

async function solveFormOf(parlour: Parlour) {
  const form = new Form(parlour, await parlour.page('solve'));
  const player = new Player(form.page);
  await player.expectFocus();
  return { form, player };
}

function savedCrossword() {
  const path = join(scratchFolder(), 'odds.crozzle');
  const contents = { title: CROSSWORD.title, entries: ENTRIES, size: CROSSWORD, cells: CELLS, locks: [] };
  writeFileSync(path, writeOwnFile({ ...contents, rules: LEVELS.EASY }));
  return path;
}

test.runIf(hasXdotool)('a crossword is solved by keyboard alone, with a check, a reveal and a new start', async () => {
  const crozzle = await openCrozzleForm({ args: [savedCrossword()] });
  await expect.poll(() => crozzle.menuEntry('Crozzle > Solve')).toMatchObject({ enabled: true });
  await expectActiveWindow(/Crozzle$/);
  await pressKeys('F9');
  const { form, player } = await solveFormOf(crozzle.parlour);
  await expectActiveWindow(/^Odds and Ends - Solve$/);

  await player.type('icx{Backspace}e{Home} item{ArrowRight}on');
  await pressKeys('F7', 'Shift+F5');
  await player.expectRows('ICE.....', 'T..', 'E..', 'MONT', '...');
  expect(await form.page.locator('.wrong, .revealed').allTextContents()).toEqual(['O', 'T']);
  const buttons = form.page.locator('.toolbar, .clue-bar, .letter-keys').getByRole('button');
  await expectEveryLook(form, 'solve', [buttons, player.clue, player.input, player.status, player.button(/^4 /)]);

  const restore = await zoomOnSmallScreen(form);
  expect((await form.page.locator('.grid-box').boundingBox())!.height).toBeGreaterThan(270);
  await restore();

  // Tab leaves the grid after the last word, and comes back to it.
  await player.type('{Tab}{Tab}{Tab}{Tab}{Tab}');
  await player.button(/^3 /).and(form.page.locator(':focus')).waitFor();
  await player.type('{Home}{Enter}');
  await player.expectClue('1 Across Cold and sweet, in a cone (3,5)');

  const startAgain = `{Escape}${'{Tab}'.repeat(7)}{Enter}`;
  await player.type(`${startAgain}{Escape}`);
  await player.expectFocus();
  expect((await player.rows())[3]).toBe('MONT');
  await player.type(`${startAgain}{Alt+y}`);
  await player.expectRows('........', '...', '...', '....', '...');
  await player.expectFocus();

  await player.type('ice cream{Enter}mint{Enter}ano{Enter}item{Enter}cast{Enter}map');
  await player.expectStatus('The grid is full, but something is wrong. Check can show where.');
  await player.type('{ArrowDown}{ArrowLeft}ñ');
  await player.expectSolved();
  await expectAccessible(form.page);
  screenshot('solve-solved');
});

test('a contest crozzle plays as a fill-in, and progress on it and on an earlier puzzle survives a restart', async () => {
  const crozzle = await openCrozzleForm({ args: [savedCrossword()] });
  const { parlour } = crozzle;
  await crozzle.choose('Crozzle > Solve');
  const { form, player } = await solveFormOf(parlour);
  await player.type('ice');

  const { list, grid } = writePair();
  await crozzle.drop(list, grid);
  await crozzle.expectTitle('lunch.txt - Crozzle');
  await crozzle.choose('Crozzle > Solve');
  await form.expectTitle('food - Solve');
  await player.expectClue('Across, 4 letters PEAR, PLUM, RICE');
  await player.type('plum{Enter}ri');
  await player.expectClue('Across, 4 letters PEAR, RICE');
  expect(await form.page.locator('.done > :first-child').allTextContents()).toEqual(['PLUM']);
  await form.quit();
  await parlour.exited;

  const again = await launch({ userData: parlour.userData });
  const launcher = new Form(again, await again.page('launcher'));
  const standing = launcher.page.getByText('food, 1 of 3 words');
  await expectEveryLook(launcher, 'launcher-solving', [standing, launcher.page.getByRole('button')]);
  await launcher.page.getByRole('button', { name: 'Continue Solving' }).click();
  const resumed = await solveFormOf(again);
  await resumed.player.type('ce{Enter}pear');
  await resumed.player.expectSolved();
  await expectAccessible(resumed.form.page);
  await launcher.page.getByRole('button', { name: 'Continue Solving' }).waitFor({ state: 'hidden' });

  await resumed.form.choose('File > Earlier Puzzles > Odds and Ends (crossword, 6 words)');
  await resumed.player.expectRows('ICE.....', '...', '...', '....', '...');
});

test('a grid of more than 20,000 letters is refused, with the cause', async () => {
  const path = join(scratchFolder(), 'full.crozzle');
  const cells = Array.from({ length: 142 }, () => 'A'.repeat(142));
  const contents = { title: 'Full', entries: ENTRIES, size: { rows: 142, columns: 142 }, cells, locks: [] };
  writeFileSync(path, writeOwnFile({ ...contents, rules: LEVELS.EASY }));
  const crozzle = await openCrozzleForm({ args: [path] });
  await expect.poll(() => crozzle.menuEntry('Crozzle > Solve')).toMatchObject({ enabled: true });
  await crozzle.choose('Crozzle > Solve');
  expect((await crozzle.parlour.dialogs.press('OK')).text).toContain('It has more than 20,000 letters.');
});

test('a damaged store is set aside and reported, and with no puzzle the form says where to find one', async () => {
  const userData = scratchFolder();
  writeFileSync(join(userData, 'solving.json'), '{"version":1,"data":[{"key":');
  const parlour = await launch({ userData, args: ['--solve'] });
  const page = await parlour.page('solve');
  const [, keptAs] = /set aside as "(.+)"/.exec((await parlour.dialogs.press('OK')).text)!;
  expect(readFileSync(keptAs, 'utf8')).toContain('"key":');
  await page.getByText('There is no puzzle yet.').waitFor();
  await expectAccessible(page);
});
