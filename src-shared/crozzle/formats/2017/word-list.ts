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
  let lineCount = 0;
  for (const line of filledLinesOf(text)) {
    if (++lineCount === 2) problems.add('loose-form', () => ({ ...atLine(line.number), message: say.looseLines() }));
    list.addCells(cellsOfLine(line, 0, problems), (cell) => atLine(line.number, cell));
  }
  return { list: list.finish() };
}
