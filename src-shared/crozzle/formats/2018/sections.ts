// A section is a line `NAME`, its lines, and `END-NAME`.
import { ProblemList } from '../../problem-list';
import type { Line } from '../common/lines';
import { say } from '../common/messages';
import { readSetting, Settings, statementsOf } from '../common/settings';
import { atLine, warnIfLoose } from '../common/values';

export interface Section {
  /** The line that opens it. */
  readonly line: number;
  readonly lines: Line[];
}

/** A lone word in an open section is rather a faulty line of it, so a name is known or has a hyphen. */
const NAME = /^[A-Z]+-[A-Z-]+$/;
const END = 'END-';

export class Sections {
  readonly #sections = new Map<string, Section>();
  /** The lines that are in no known section, with those that open and end an unknown one. */
  readonly strayLines: number[] = [];
  #lastLine = 1;

  constructor(
    text: string,
    known: readonly string[],
    private readonly problems: ProblemList,
  ) {
    let open: { name: string; line: number } | null = null;
    const fault = (line: number, message: () => string): void =>
      problems.add('bad-section', () => ({ ...atLine(line), message: message() }));
    const leaveOpen = (section: typeof open): void => {
      if (section) fault(section.line, () => say.unendedSection(section.name));
    };
    for (const line of statementsOf(text, 2018, problems)) {
      this.#lastLine = line.number;
      const name = line.text.toUpperCase();
      const isKnown = known.includes(name.startsWith(END) ? name.slice(END.length) : name);
      if (isKnown) warnIfLoose(line.text, name, line.number, problems);
      const section: Section | undefined = open ? this.#sections.get(open.name) : undefined;
      const isMark: boolean = isKnown || NAME.test(name) || (!open && /^[A-Z]+$/.test(name)) || name.startsWith(END);
      if (isMark ? !isKnown : !section) this.strayLines.push(line.number);

      if (!isMark) {
        if (open) section?.lines.push(line);
        else fault(line.number, () => say.outsideSections(line.text));
      } else if (name.startsWith(END)) {
        if (name !== END + open?.name) fault(line.number, () => say.unopenedSection(line.text));
        open = null;
      } else {
        leaveOpen(open);
        open = { name, line: line.number };
        const first = this.#sections.get(name);
        if (!isKnown) fault(line.number, () => say.unknownSection(line.text));
        else if (first) fault(line.number, () => say.repeatedKey(name, first.line));
        else this.#sections.set(name, { line: line.number, lines: [] });
      }
    }
    leaveOpen(open);
  }

  find(name: string): Section | undefined {
    return this.#sections.get(name);
  }

  /** Gives a section's settings to `read`, and refuses those that it leaves. A missing section is one problem. */
  read<Result>(name: string, read: (settings: Settings) => Result, problems = this.problems): Result {
    const section = this.find(name);
    if (!section) problems.add('bad-section', () => ({ ...atLine(this.#lastLine), message: say.missingSection(name) }));
    const settings = new Settings(section ? problems : new ProblemList(problems.stage), section?.line);
    for (const line of section?.lines ?? []) settings.add(readSetting(line, problems));
    const result = read(settings);
    settings.refuseTheRest();
    return result;
  }
}
