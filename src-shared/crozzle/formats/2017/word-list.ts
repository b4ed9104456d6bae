// One line of words, with commas between.
import { ProblemList } from '../../problem-list';
import { filledLinesOf } from '../common/lines';
import { ListBuilder } from '../common/list';
import { say } from '../common/messages';
import { atLine, cellsOfLine } from '../common/values';
import type { Reading } from '../parts';

export function readWordList2017(text: string): Reading {
  const problems = new ProblemList('wordlist');
  const list = new ListBuilder(problems);
  const lines = [...filledLinesOf(text)];
  if (lines[1]) problems.add('loose-form', () => ({ ...atLine(lines[1]?.number ?? 0), message: say.looseLines() }));
  for (const line of lines) {
    // A line that goes on in the next may end in its comma.
    const cells = cellsOfLine(line, line === lines.at(-1) ? Infinity : 0, problems);
    list.addCells(cells, (cell) => atLine(line.number, cell));
  }
  return { list: list.finish() };
}
