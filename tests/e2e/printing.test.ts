// A puzzle with clues, from the Crozzle form, in the system's real fonts.
import { parse } from '@xwordly/xword-parser';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { writeOwnFile } from '../../src-shared/crozzle/formats/own/write';
import { contentsOf, madeOf } from '../../src-shared/crozzle/making/made';
import { openCrozzleForm } from '../support/crozzle-form';
import { scratchFile } from '../support/scratch';
import { entriesOf } from '../support/sheets';

const TITLE = 'WWW <b>Животные</b> & ζώα, 動物 '.repeat(4).trim();
const CELLS = ['ПАУК', 'О  И', 'Н  Т', 'И   '];
const CLUES = {
  паук: 'Широчайшие ЖЖЖЖ ЩЩЩЩ шмыгающие существа, WAVY MAMMALS and illicit little lilies. '.repeat(6).trim(),
  пони: `Μικρό άλογο <img src=x> ${'W'.repeat(60)}`,
  кит: '海に住む、とても大きな動物です。「しお」を吹きます。'.repeat(3),
};

/** In the sheet's page: each line of text outside the grid, with its box in points and that of its page. */
function linesOfText() {
  return [...document.querySelectorAll('svg')].map((page) => ({
    right: page.viewBox.baseVal.width + page.viewBox.baseVal.x,
    lines: [...page.querySelectorAll<SVGTextElement>(':scope > text')].map((line) => {
      const { x, width } = line.getBBox();
      const [y, size] = ['y', 'font-size'].map((name) => Number(line.getAttribute(name)));
      return { text: line.textContent, left: x, right: x + width, top: y - 0.8 * size, bottom: y + 0.2 * size };
    }),
  }));
}

test('a crozzle with clues prints as a crossword with its key, and exports as ipuz', async () => {
  const entries = entriesOf(CLUES);
  const made = madeOf(
    entries.map(({ answer }) => answer),
    CELLS,
  );
  const file = scratchFile('Звери.crozzle', writeOwnFile(contentsOf(TITLE, entries, made)));
  const form = await openCrozzleForm({ args: [file] });
  await form.expectTitle('Звери.crozzle - Crozzle');

  const job = await form.parlour.app.evaluateHandle(
    ({ app }, script) => {
      const printed = new Promise((resolve) => {
        app.once('web-contents-created', (_event, page) => {
          page.print = (_options, done) =>
            void page
              .executeJavaScript(script)
              .then(resolve)
              .then(() => done(true, ''));
        });
      });
      return { printed };
    },
    `(${String(linesOfText)})()`,
  );
  await form.choose('File > Print…');
  expect((await form.dialogs.press('Crossword')).buttons).toEqual([
    'Crossword',
    'Fill-in Puzzle',
    'Solution',
    'Cancel',
  ]);
  const pages = (await job.evaluate(({ printed }) => printed)) as ReturnType<typeof linesOfText>;
  for (const { right, lines } of pages) {
    expect(lines.filter((line) => line.left < -1 || line.right > right)).toEqual([]);
    const overlapping = lines.filter((a) =>
      lines.some((b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom),
    );
    expect(overlapping).toEqual([]);
  }
  const [puzzle, key] = pages.map(({ lines }) =>
    lines
      .map(({ text }) => text)
      .join('')
      .replace(/\s/g, ''),
  );
  for (const text of [TITLE, ...Object.values(CLUES)]) expect(puzzle).toContain(text.replace(/\s/g, ''));
  expect(key).toMatch(/Answerkey.*паук/);

  const exported = async (format: string) => {
    const path = join(dirname(file), `puzzle.${format}`);
    await form.choose(`File > Export ${format}…`);
    await form.dialogs.press('Crossword');
    await form.dialogs.save(path);
    await expect.poll(() => existsSync(path)).toBe(true);
    return readFileSync(path, 'utf8');
  };
  expect((await exported('PDF')).match(/\/Type \/Page\b/g)).toHaveLength(2);
  expect(parse(await exported('ipuz')).clues.across).toMatchObject([{ number: 1, text: CLUES.паук }]);
});
