import { ProblemList } from '../../problem-list';
import { BASIC_RULES } from '../../rules/levels';
import { range, type LetterPoints, type Range } from '../../rules/rules';
import { checkDisplayKeys, readLetterPoints, readRange, rulesPartOf } from '../common/configuration';
import { readSetting, Settings, statementsOf } from '../common/settings';
import { POINTS_RANGE, readNumber, readString, type Value } from '../common/values';
import type { Reading } from '../parts';

/** `"A=1,B=2,…"` */
function readLetterList(value: Value | undefined, problems: ProblemList): LetterPoints {
  const pairs = readString(value, problems);
  if (!value || pairs === null) return [];
  const letters = new Settings(problems, value.line);
  for (const text of pairs.split(',')) letters.add(readSetting({ number: value.line, text }, problems));
  const points = readLetterPoints(letters, '', problems);
  letters.refuseTheRest();
  return points;
}

export function readConfiguration2017(text: string): Reading {
  const problems = new ProblemList('rules');
  const settings = new Settings(problems);
  for (const line of statementsOf(text, 2017, problems)) settings.add(readSetting(line, problems));
  const rangeOf = (name: string): Range => readRange(settings, `MINIMUM_${name}`, `MAXIMUM_${name}`, problems);

  readString(settings.take('LOGFILE_NAME'), problems);
  checkDisplayKeys((key) => settings.take(key), problems);
  readNumber(settings.takeIfGiven('RUNTIME_LIMIT'), range(0), problems);
  const listLength = rangeOf('NUMBER_OF_UNIQUE_WORDS');
  const rules = {
    ...BASIC_RULES,
    rows: rangeOf('NUMBER_OF_ROWS'),
    columns: rangeOf('NUMBER_OF_COLUMNS'),
    words: { across: rangeOf('HORIZONTAL_WORDS'), down: rangeOf('VERTICAL_WORDS') },
    crossings: {
      across: rangeOf('INTERSECTIONS_IN_HORIZONTAL_WORDS'),
      down: rangeOf('INTERSECTIONS_IN_VERTICAL_WORDS'),
    },
    repeats: rangeOf('NUMBER_OF_THE_SAME_WORD'),
    groups: rangeOf('NUMBER_OF_GROUPS'),
    wordPoints: readNumber(settings.take('POINTS_PER_WORD'), POINTS_RANGE, problems) ?? 0,
    crossingPoints: readLetterList(settings.take('INTERSECTING_POINTS_PER_LETTER'), problems),
    plainPoints: readLetterList(settings.take('NON_INTERSECTING_POINTS_PER_LETTER'), problems),
  };
  settings.refuseTheRest();
  return { rules: rulesPartOf(rules, listLength, problems) };
}
