import { ProblemList } from '../../problem-list';
import { BASIC_RULES } from '../../rules/levels';
import { bothWays, range, type Limits } from '../../rules/rules';
import { asLimit, readLetterPoints, rulesPartOf } from '../common/configuration';
import { filledLinesOf } from '../common/lines';
import { readSetting, Settings } from '../common/settings';
import { POINTS_RANGE, readNumber } from '../common/values';
import type { Reading } from '../parts';

/** What a level adds to the configuration. Any other name adds nothing, as HARD does. */
export const LEVELS_2016 = new Map<string | null, Partial<Limits>>([
  ['EASY', { crossings: bothWays(range(1, 2)), wordsMayTouch: false }],
  ['MEDIUM', { crossings: bothWays(range(1, 3)) }],
  ['HARD', {}],
]);

export function readConfiguration2016(text: string): Reading {
  const problems = new ProblemList('rules');
  const settings = new Settings(problems);
  for (const line of filledLinesOf(text)) settings.add(readSetting(line, problems));
  const rules = {
    ...BASIC_RULES,
    groups: range(1, asLimit(readNumber(settings.take('GROUPSPERCROZZLELIMIT'), range(1), problems))),
    wordPoints: readNumber(settings.take('POINTSPERWORD'), POINTS_RANGE, problems) ?? 0,
    crossingPoints: readLetterPoints(settings, 'INTERSECTING:', problems),
    plainPoints: readLetterPoints(settings, 'NONINTERSECTING:', problems),
  };
  settings.refuseTheRest();
  return { rulesAt: (level) => rulesPartOf({ ...rules, ...LEVELS_2016.get(level) }, undefined, problems) };
}
