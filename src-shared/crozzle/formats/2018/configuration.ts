import { ProblemList } from '../../problem-list';
import { BASIC_RULES } from '../../rules/levels';
import { type Range, type RangeByDirection, type Rules } from '../../rules/rules';
import { checkDisplayKeys, readLetterPoints, readRange, rulesPartOf } from '../common/configuration';
import type { Settings } from '../common/settings';
import { readString } from '../common/values';
import type { Reading } from '../parts';
import { Sections } from './sections';

const CONFIGURATION_SECTIONS = [
  'LOGFILE',
  'SEQUENCES-IN-FILE',
  'CROZZLE-OUTPUT',
  'CROZZLE-SIZE',
  'SEQUENCES-IN-CROZZLE',
  'INTERSECTIONS-IN-SEQUENCES',
  'DUPLICATE-SEQUENCES',
  'VALID-GROUPS',
  'INTERSECTING-POINTS',
  'NON-INTERSECTING-POINTS',
];

export function readConfiguration2018(text: string): Reading {
  const problems = new ProblemList('rules');
  const sections = new Sections(text, CONFIGURATION_SECTIONS, problems);
  const rangeOf = (settings: Settings, suffix = ''): Range =>
    readRange(settings, `MINIMUM${suffix}`, `MAXIMUM${suffix}`, problems);
  const byDirection = (settings: Settings): RangeByDirection => ({
    across: rangeOf(settings, '-HORIZONTAL'),
    down: rangeOf(settings, '-VERTICAL'),
  });

  sections.read('LOGFILE', (settings) => readString(settings.take('DEFAULT'), problems));
  sections.read('CROZZLE-OUTPUT', (settings) =>
    checkDisplayKeys((key) => settings.take(key.replaceAll('_', '-')), problems),
  );
  const listLength = sections.read('SEQUENCES-IN-FILE', rangeOf);
  const rules: Rules = {
    ...BASIC_RULES,
    ...sections.read('CROZZLE-SIZE', (settings) => ({
      rows: rangeOf(settings, '-ROWS'),
      columns: rangeOf(settings, '-COLUMNS'),
    })),
    words: sections.read('SEQUENCES-IN-CROZZLE', byDirection),
    crossings: sections.read('INTERSECTIONS-IN-SEQUENCES', byDirection),
    repeats: sections.read('DUPLICATE-SEQUENCES', rangeOf),
    groups: sections.read('VALID-GROUPS', rangeOf),
    wordPoints: 'own',
    crossingPoints: sections.read('INTERSECTING-POINTS', (settings) => readLetterPoints(settings, '', problems)),
    plainPoints: sections.read('NON-INTERSECTING-POINTS', (settings) => readLetterPoints(settings, '', problems)),
  };
  return { rules: rulesPartOf(rules, listLength, problems) };
}
