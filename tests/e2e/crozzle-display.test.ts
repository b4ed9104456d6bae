import { expect, test } from 'vitest';
import { invalidRows, validRows, validScore, words, writePair } from '../support/crozzle-files';
import { openCrozzleForm, type CrozzleForm } from '../support/crozzle-form';

/** The canvas as it is after the next frame. */
function picture(form: CrozzleForm) {
  return form.canvas.evaluate(async (canvas: HTMLCanvasElement) => {
    await new Promise(requestAnimationFrame);
    return canvas.toDataURL();
  });
}

/** The box around the canvas's red pixels, or null where there are none. */
function redBox(form: CrozzleForm) {
  return form.canvas.evaluate(async (canvas: HTMLCanvasElement) => {
    await new Promise(requestAnimationFrame);
    const { data, width } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
    let [left, right, top, bottom] = [Infinity, -1, Infinity, -1];
    for (let pixel = 0; pixel < data.length / 4; pixel++) {
      // The fill of a marked cell. Exact, because smoothed text has reddish edges.
      if (data[pixel * 4] !== 0xff || data[pixel * 4 + 1] !== 0xc9 || data[pixel * 4 + 2] !== 0xc4) continue;
      const [x, y] = [pixel % width, Math.floor(pixel / width)];
      [left, right, top, bottom] = [Math.min(left, x), Math.max(right, x), Math.min(top, y), Math.max(bottom, y)];
    }
    return right < 0 ? null : { width: right - left, height: bottom - top };
  });
}

test('a valid pair shows its words, level, size, score, verdict and breakdown', async () => {
  const { list, grid } = writePair();
  const form = await openCrozzleForm({ args: [list, grid] });
  await form.expectScore(validScore);
  expect(await form.score.isEditable()).toBe(false);
  await form.expectVerdict(/is valid and scores 133/);
  expect(await form.textBox('Level').inputValue()).toBe('HARD');
  expect(await form.textBox('Size').inputValue()).toBe('6 × 7');
  expect(await form.words.allTextContents()).toEqual(words);
  const used = form.words.and(form.page.locator('[aria-description=used]'));
  expect(await used.allTextContents()).toEqual(['PLUM', 'PEAR', 'RICE']);
  expect(await form.problems.count()).toBe(0);
  const points = form.page.getByRole('table', { name: 'Where the points come from' }).locator('td:last-child');
  expect(await points.allTextContents()).toEqual(expect.arrayContaining(['30', '103', '133']));
});

test('an invalid crozzle is drawn, and selecting a problem marks its cells', async () => {
  const { list, grid } = writePair({ rows: invalidRows });
  const form = await openCrozzleForm({ args: [list, grid] });
  await form.expectVerdict(/not valid/);
  await form.expectScore(0);
  expect(await form.problems.allTextContents()).toEqual([expect.stringMatching(/row 4, column 1.*RACE/)]);
  expect(await redBox(form)).toBeNull();

  await form.problems.click();
  expect(await form.cursorCell.textContent()).toMatch(/^Row 4, column 1, R, /);
  const marked = await redBox(form);
  expect(Math.round(marked!.width / marked!.height)).toBe('RACE'.length);

  const markup = writePair({ header: 'x,y,z,HARD', list: [...words, '<b>bold</b>'] });
  await form.drop(markup.list, markup.grid);
  await form.expectVerdict(/word list is not valid/);
  expect(await form.canvas.isVisible()).toBe(true);
  expect(await form.cursorCell.textContent()).toMatch(/^Row 1, column 1, P, /);
  expect((await form.problems.allTextContents()).join()).toContain('<b>bold</b>');
});

test('Strict Checking turns a warning into an error, and back', async () => {
  const { list, grid } = writePair({ rows: validRows.map((row) => row.replaceAll(' ', '.')) });
  const form = await openCrozzleForm({ args: [list, grid] });
  await form.expectVerdict(/valid and scores 133, with 1 warning/);
  await form.choose('Crozzle > Strict Checking');
  await form.expectScore(0);
  expect(await form.errorCodes()).toEqual(['blank-marker']);
  expect(await form.menuEntry('Crozzle > Strict Checking')).toMatchObject({ checked: true });
  await form.choose('Crozzle > Strict Checking');
  await form.expectScore(validScore);
});

test('a 400 × 400 grid scrolls and zooms on a canvas no larger than the window', async () => {
  const corner = validRows.slice(0, 4).map((row) => row.slice(0, 4).padStart(400));
  const rows = [...Array.from({ length: 396 }, () => ' '.repeat(400)), ...corner];
  const { list, grid } = writePair({ header: '10,400,400,HARD', rows });
  const form = await openCrozzleForm({ args: [list, grid] });
  await form.expectScore(validScore);

  const pictures = [await picture(form)];
  const box = (await form.canvas.boundingBox())!;
  expect(box.width).toBeLessThan(await form.page.evaluate(() => innerWidth));
  const expectNewPicture = async () => {
    await expect.poll(async () => pictures.includes(await picture(form))).toBe(false);
    pictures.push(await picture(form));
  };

  await form.page.mouse.move(box.x + box.width / 2, box.y + box.height / 2);
  // The grid opens at its words, in the far corner.
  await form.page.mouse.wheel(-700, -900);
  await expectNewPicture();
  await form.words.filter({ hasText: 'RICE' }).click();
  expect(await form.cursorCell.textContent()).toMatch(/^Row 400, column 397, R, /);
  await expectNewPicture();
  await form.page.getByRole('slider', { name: 'Zoom' }).fill('40');
  await expectNewPicture();
});
