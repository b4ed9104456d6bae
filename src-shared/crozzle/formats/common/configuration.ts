// What the configurations of 2016 to 2018 have in common.
import { hasError } from '../../problem';
import type { ProblemList } from '../../problem-list';
import { ALPHABET, range, type LetterPoints, type Range, type Rules } from '../../rules/rules';
import { MAX_COUNT } from '../../rules/schema';
import type { RulesPart } from '../parts';
import { say } from './messages';
import type { Settings } from './settings';
import { atLine, POINTS_RANGE, readNumber, readString, refuse, unquoted, warnIfLoose, type Value } from './values';

/** A value that has an error is 0. Rules with an error are never used. */
export function readLetterPoints(settings: Settings, prefix: string, problems: ProblemList): LetterPoints {
  return Array.from(ALPHABET, (letter) => readNumber(settings.take(prefix + letter), POINTS_RANGE, problems) ?? 0);
}

/** A most that no grid can reach is no limit. */
export function asLimit(most: number | null): number {
  return most === null || most > MAX_COUNT ? Infinity : most;
}

export function readRange(settings: Settings, leastKey: string, mostKey: string, problems: ProblemList): Range {
  const value = settings.take(leastKey);
  const least = readNumber(value, range(0, MAX_COUNT), problems) ?? 0;
  const most = asLimit(readNumber(settings.take(mostKey), range(0), problems));
  if (!value || least <= most) return range(least, most);
  problems.add('bad-range', () => ({ ...atLine(value.line), message: say.badRange(leastKey, mostKey) }));
  return range(0);
}

/** These told the unit's programs how to show a crozzle. Their form is checked, and none is acted on. */
export function checkDisplayKeys(take: (key: string) => Value | undefined, problems: ProblemList): void {
  const checkForm = (key: string, form: RegExp, wanted: string, spell: (text: string) => string): void => {
    const value = take(key);
    if (!value) return;
    const text = unquoted(value.text);
    if (form.test(text)) warnIfLoose(value.text, spell(text), value.line, problems);
    else refuse(value, wanted, problems);
  };
  readString(take('INVALID_CROZZLE_SCORE'), problems);
  checkForm('UPPERCASE', /^(?:true|false)$/i, 'true or false', (text) => text.toLowerCase());
  checkForm('STYLE', /^\s*<style\b.*<\/style>\s*$/is, '"<style>…</style>"', (text) => `"${text}"`);
  for (const key of ['BGCOLOUR_EMPTY_TD', 'BGCOLOUR_NON_EMPTY_TD']) {
    checkForm(key, /^#[\da-f]{6}$/i, 'a colour such as #77aaff', String);
  }
}

export function rulesPartOf(rules: Rules, listLength: Range | undefined, problems: ProblemList): RulesPart {
  const findings = problems.findingsByLine();
  return { ...findings, name: rules.name, rules: hasError(findings) ? null : rules, listLength };
}
