import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { openCrozzleForm } from '../support/crozzle-form';
import { pairOf, readTable } from './folder';

test('all twelve marking pairs open in the window with their scores and errors', async () => {
  const rows = readTable('marking', 'expected.csv');
  expect(rows).toHaveLength(12);
  const form = await openCrozzleForm();

  const shown = [];
  for (const { pair } of rows) {
    const [list, grid] = pairOf('marking', pair);
    await form.openWordList(list);
    await form.openCrozzle(grid);
    await form.expectTitle(`${basename(grid)} - Crozzle`);
    expect(await form.canvas.isVisible(), `the grid of pair ${pair}`).toBe(true);
    shown.push({ pair, score: await form.score.inputValue(), errors: (await form.errorCodes()).join(' ') });
  }
  expect(shown).toEqual(rows);
});
