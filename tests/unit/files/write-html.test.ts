import { expect, test } from 'vitest';
import { writeHtml } from '../../../src-main/files/write-html';
import { crosswordOf } from '../../../src-shared/crozzle/crossword';
import { CELLS, CROSSWORD, ENTRIES } from '../../support/puzzles';

test('the file is small, names no address, and shows no answer, even to a base 64 decoder', () => {
  const html = writeHtml(CROSSWORD, 'crossword');
  const decoded = Buffer.from(/id="puzzle">([^<]+)</.exec(html)![1], 'base64').toString();
  expect(html.length).toBeLessThan(50_000);
  expect(html).not.toMatch(/https?:|url\(|@import/);
  expect(html + decoded).not.toMatch(/ice ?cream|AÑO/i);
});

test('markup in a title, a clue or an instruction opens and closes nothing', () => {
  const markup = '</title></script><!-- <script>&amp;';
  const entries = ENTRIES.map((entry) => ({ ...entry, clue: markup }));
  const html = writeHtml(crosswordOf(markup, CELLS, entries), 'crossword', { instruction: markup });
  expect(html.match(/<\/?(script|style|title)|<!--/gi)!.join(' ')).toBe(
    '<title </title <style </style <script </script <script </script',
  );
});
