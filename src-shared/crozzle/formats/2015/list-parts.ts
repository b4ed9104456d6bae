import { listMessages } from '../../messages';
import { ProblemList } from '../../problem-list';
import { LEVELS } from '../../rules/levels';
import type { Reading } from '../parts';
import { readWordList } from './word-list';

/** A 2015 list gives the size and the rules too. */
export function readList2015(text: string): Reading {
  const { words, entries, rows, columns, level, levelPlace, problems, omitted } = readWordList(text);
  const objection = new ProblemList('wordlist');
  objection.add('bad-level', () => ({ ...levelPlace, message: listMessages.levelNotStrict() }));
  const ofLevel = problems.filter(({ code }) => code === 'bad-level');
  const ofList = problems.filter(({ code }) => code !== 'bad-level');
  return {
    level,
    list: { stage: 'wordlist', words, entries, problems: ofList, omitted },
    size: { rows, columns, problems: [], omitted: {} },
    rules: {
      name: level,
      rules: level && LEVELS[level],
      problems: ofLevel,
      omitted: {},
      objection: level === 'MAGAZINE' ? objection.findings() : undefined,
    },
  };
}
