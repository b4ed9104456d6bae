import { expect, test } from 'vitest';
import { invalidRows, words, writePair } from '../support/crozzle-files';
import { openCrozzleForm, type CrozzleForm } from '../support/crozzle-form';
import { expectEveryLook, expectInView, setTheme, zoomOnSmallScreen } from '../support/looks';

/** As large as the whole grid, so it is in view only where every cell is. */
const wholeGrid = ({ page }: CrozzleForm) => page.locator('.grid-view .sunken > :last-child');
const total = ({ page }: CrozzleForm) => page.getByRole('row', { name: /^Total/ });

/** The side of a cell in the screen's pixels, once the page has been laid out anew. */
function cellOnScreen({ page }: CrozzleForm) {
  return page.getByRole('slider', { name: 'Zoom' }).evaluate(async (slider: HTMLInputElement) => {
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    return slider.valueAsNumber * devicePixelRatio;
  });
}

test('the empty form, a valid crozzle and an invalid one, in every look', async () => {
  const form = await openCrozzleForm();
  const { page } = form;
  await expectEveryLook(form, 'crozzle-empty', [page.getByText(/its aim is/), page.getByRole('button')]);

  await form.choose('Help > Open Sample > MAGAZINE');
  await form.words.first().click();
  await expectEveryLook(form, 'crozzle-valid', [wholeGrid(form), form.score, form.verdict, total(form)]);

  const { list, grid } = writePair({ rows: invalidRows.with(5, 'X    YZ') });
  await form.drop(list, grid);
  await form.problems.first().click();
  await expectEveryLook(form, 'crozzle-invalid', [wholeGrid(form), form.verdict, form.problems.first()]);
});

test('building by hand, and the creator at work and done, in every look', async () => {
  const form = await openCrozzleForm();
  const { page } = form;
  await form.choose('Help > Sample Contest > HARD');
  await form.suggestions.first().click();
  await form.cursorCell.focus();
  await form.problems.first().waitFor();
  const toBeat = page.getByText(/^Score to beat/);
  const needed = [wholeGrid(form), form.score, toBeat, form.suggestions.nth(2), form.words.first()];
  await expectEveryLook(form, 'crozzle-building', needed);

  await form.drop(writePair({ header: '11,6,7,HARD', list: [...words, 'POMEGRANATE'] }).list);
  await form.dialogs.press("Don't Save");
  await form.expectTitle('food.csv - Crozzle');
  await form.startCreating(1);
  await page.getByText(/^Created in/).waitFor();
  const run = page.getByRole('group', { name: 'Creator' });
  await expectEveryLook(form, 'crozzle-created', [wholeGrid(form), form.score, run]);

  await form.choose('Help > Open Sample > MAGAZINE');
  await form.dialogs.press("Don't Save");
  await form.expectTitle('Names MAGAZINE crozzle.txt - Crozzle');
  await zoomOnSmallScreen(form);
  await form.startLongSearch();
  await expectInView(wholeGrid(form), form.score, run, form.progress, page.getByRole('button', { name: 'Stop' }));
});

test('the dialogs, in every look', async () => {
  const { list, grid } = writePair();
  const form = await openCrozzleForm({ args: [list, grid] });
  const dialog = form.page.getByRole('dialog');
  const buttons = dialog.locator('.dialog-buttons').getByRole('button');
  const dialogs = [
    ['create', 'Crozzle > Create…', [dialog.getByRole('radio'), form.textBox('Seconds')]],
    ['rules', 'Help > Rules', [dialog.getByRole('heading'), dialog.getByRole('listitem')]],
    ['edit-rules', 'Crozzle > Edit Rules…', [dialog.getByRole('textbox').first(), dialog.locator('.outcome')]],
  ] as const;
  for (const [name, item, needed] of dialogs) {
    await form.choose(item);
    await dialog.waitFor();
    await expectEveryLook(form, `crozzle-${name}`, [...needed, buttons]);
    await form.page.keyboard.press('Escape');
    await dialog.waitFor({ state: 'hidden' });
  }
});

test('the grid is painted again when the theme changes, even behind a dialog', async () => {
  const { list, grid } = writePair();
  const form = await openCrozzleForm({ args: [list, grid] });
  const corner = () =>
    form.canvas.evaluate((canvas: HTMLCanvasElement) =>
      canvas.getContext('2d')!.getImageData(1, 1, 1, 1).data.slice(0, 3).join(),
    );
  const corners = { dark: '32,32,32', 'high-contrast': '0,0,0', light: '240,240,240' };
  await expect.poll(corner).toBe(corners.light);
  await form.choose('Help > Rules');
  await form.page.getByRole('dialog').waitFor();
  for (const theme of ['dark', 'high-contrast', 'light'] as const) {
    await setTheme(form.page, theme);
    await expect.poll(corner).toBe(corners[theme]);
  }
});

test('the room goes to what is in use, and the grid shrinks neither for a problem nor by zooming in', async () => {
  const form = await openCrozzleForm();
  const { page } = form;
  const window = await form.window();
  await window.evaluate((own) => own.setContentSize(1366, 672));
  await expect.poll(() => page.evaluate(() => innerWidth)).toBe(1366);
  await form.choose('Help > Open Sample > MAGAZINE');
  await expectInView(page.getByRole('table', { name: 'Where the points come from' }));
  expect(await page.getByRole('group', { name: 'Problems' }).isVisible()).toBe(false);

  const cell = await cellOnScreen(form);
  await form.cursorCell.focus();
  await page.keyboard.type('qqqqqqqq');
  await expectInView(form.problems.nth(2), wholeGrid(form));
  expect(await cellOnScreen(form)).toBe(cell);

  for (const zoom of [1.1, 1.2, 1.5, 2, 3]) {
    await window.evaluate(({ webContents }, factor) => webContents.setZoomFactor(factor), zoom);
    await expect.poll(() => page.evaluate(() => devicePixelRatio)).toBeCloseTo(zoom);
    expect(await cellOnScreen(form)).toBeGreaterThanOrEqual(cell);
    if (zoom === 2) await expectInView(wholeGrid(form));
  }
});

test('a grid that is opened after zooming in is fitted to the room that there is then', async () => {
  const form = await openCrozzleForm();
  await (await form.window()).evaluate(({ webContents }) => webContents.setZoomFactor(1.5));
  await expect.poll(() => form.page.evaluate(() => devicePixelRatio)).toBe(1.5);
  await form.choose('Help > Open Sample > HARD');
  await expectInView(wholeGrid(form));
  const cell = await cellOnScreen(form);
  await form.page.getByRole('button', { name: 'Fit' }).click();
  expect(await cellOnScreen(form)).toBe(cell);
});
