// Lines of `KEY=value` in any order: the other two files, the size, and a line for each placed word.
import { ProblemList } from '../../problem-list';
import type { Direction, PlacedWord } from '../../puzzle';
import { DIRECTIONS } from '../../rules/rules';
import { LineEditor } from '../common/lines';
import { say } from '../common/messages';
import { gridOf, Placements, runsOf, writePlacements } from '../common/placements';
import { readSetting, Settings, statementsOf, withoutComment } from '../common/settings';
import { atLine, cellsOfLine, readSide, readString, refuseLine, type Value } from '../common/values';
import type { Contents, Reading } from '../parts';

const KEYS: Readonly<Record<Direction, string>> = { across: 'ROW', down: 'COLUMN' };
const FORMS: Readonly<Record<Direction, string>> = { across: 'ROW=row,WORD,column', down: 'COLUMN=column,WORD,row' };
const FRAME_KEY = /^(?:CONFIGURATION_FILE|WORDLIST_FILE|ROWS|COLUMNS)\s*=/i;

function readPlacement({ name, text, line }: Value, placed: Placements): void {
  const direction = DIRECTIONS.find((each) => KEYS[each] === name);
  const [own = '', word = '', start = '', ...rest] = cellsOfLine({ number: line, text }, 3, placed.problems);
  if (direction && rest.length === 0) {
    const [row, column] = direction === 'across' ? [own, start] : [start, own];
    return placed.add(line, direction, { word, row, column });
  }
  if (direction) refuseLine({ number: line, text: `${name}=${text}` }, FORMS[direction], placed.problems);
  else placed.problems.add('unknown-key', () => ({ ...atLine(line), message: say.unknownKey(name) }));
  placed.faultyLines.push(line);
}

function sectionsOf(text: string): { settings: Settings; frame: ProblemList; placed: Placements } {
  const frame = new ProblemList('grid');
  const settings = new Settings(frame);
  const placed = new Placements();
  for (const line of statementsOf(text, 2017, frame)) {
    if (FRAME_KEY.test(line.text)) {
      settings.add(readSetting(line, frame));
      continue;
    }
    const value = readSetting(line, placed.problems);
    if (value) readPlacement(value, placed);
    else placed.faultyLines.push(line.number);
  }
  return { settings, frame, placed };
}

export function readCrozzle2017(text: string): Reading {
  const { settings, frame, placed } = sectionsOf(text);
  const rules = readString(settings.take('CONFIGURATION_FILE'), frame) ?? undefined;
  const wordlist = readString(settings.take('WORDLIST_FILE'), frame) ?? undefined;
  const rows = readSide(settings.take('ROWS'), 'rows', frame);
  const columns = readSide(settings.take('COLUMNS'), 'columns', frame);
  return { names: { rules, wordlist }, size: { ...frame.findings(), rows, columns }, grid: gridOf(placed, true) };
}

function spell({ text, direction, row, column }: PlacedWord): string {
  const [own, start] = direction === 'across' ? [row, column] : [column, row];
  return `${KEYS[direction]}=${own + 1},${text},${start + 1}`;
}

export function writeCrozzle2017(text: string, { cells, size }: Contents): string {
  const { settings, placed } = sectionsOf(text);
  const editor = new LineEditor(text);
  const missing: string[] = [];
  for (const side of size ? (['rows', 'columns'] as const) : []) {
    const [old, statement] = [settings.takeIfGiven(side.toUpperCase()), `${side.toUpperCase()}=${size?.[side]}`];
    const line = old ? editor.textOf(old.line) : '';
    if (old) editor.replace(old.line, [statement + line.slice(withoutComment(line).length)]);
    else missing.push(statement);
  }
  writePlacements(editor, placed, runsOf(cells), {
    spell,
    addFirst: (_, lines) => editor.addAfter(editor.lastLine, lines),
  });
  editor.addAfter(editor.lastLine, missing);
  return editor.toString();
}
