import type { ProblemList } from '../../problem-list';
import { filledLinesOf, type Line } from './lines';
import { say } from './messages';
import { atLine, refuseLine, warnIfLoose, type Value } from './values';

/** The line up to its `//`, which does not count inside quotes. */
export function withoutComment(text: string): string {
  for (const { 0: found, index } of text.matchAll(/"[^"]*"|\/\//g)) {
    if (found === '//') return text.slice(0, index).trimEnd();
  }
  return text;
}

/** The lines that say something, without their comments. 2017 allows a comment after a value, and 2018 does not. */
export function* statementsOf(file: string, year: 2017 | 2018, problems: ProblemList): Generator<Line, void> {
  for (const { number, text } of filledLinesOf(file)) {
    const isHashed = text.startsWith('#');
    const statement = isHashed ? '' : withoutComment(text);
    if (isHashed || (year === 2018 && statement !== '' && statement !== text)) {
      problems.add('loose-form', () => ({ ...atLine(number), message: say.looseComment(isHashed) }));
    }
    if (statement !== '') yield { number, text: statement };
  }
}

/** A line `KEY=value`, whose key is the value's name. */
export function readSetting(line: Line, problems: ProblemList): Value | null {
  const at = line.text.indexOf('=');
  if (at < 1) return refuseLine(line, 'KEY=value', problems);
  const name = line.text.slice(0, at).replace(/\s/g, '').toUpperCase();
  const text = line.text.slice(at + 1).trim();
  warnIfLoose(line.text, `${name}=${text}`, line.number, problems);
  return { name, text, line: line.number };
}

/** Settings of which each may be given once. Those that are never asked for are unknown. */
export class Settings {
  readonly #values = new Map<string, Value>();

  #lastLine = 1;

  /** A missing key is reported at `line`, or else at the last that was given. */
  constructor(
    private readonly problems: ProblemList,
    private readonly line?: number,
  ) {}

  add(value: Value | null): void {
    if (!value) return;
    this.#lastLine = value.line;
    const first = this.#values.get(value.name);
    if (!first) return void this.#values.set(value.name, value);
    this.problems.add('repeated-key', () => ({
      ...atLine(value.line),
      message: say.repeatedKey(value.name, first.line),
    }));
  }

  takeIfGiven(key: string): Value | undefined {
    const value = this.#values.get(key);
    this.#values.delete(key);
    return value;
  }

  take(key: string): Value | undefined {
    const value = this.takeIfGiven(key);
    if (!value) {
      this.problems.add('missing-key', () => ({
        ...atLine(this.line ?? this.#lastLine),
        message: say.missingKey(key),
      }));
    }
    return value;
  }

  refuseTheRest(): void {
    for (const { name, line } of this.#values.values()) {
      this.problems.add('unknown-key', () => ({ ...atLine(line), message: say.unknownKey(name) }));
    }
  }
}
