// A `.czl` file: sections for the other two files, the size, the words across and the words down.
import { ProblemList } from '../../problem-list';
import type { Direction, PlacedWord } from '../../puzzle';
import { DIRECTIONS } from '../../rules/rules';
import { LineEditor, type Line } from '../common/lines';
import { gridOf, Placements, runsOf, writePlacements } from '../common/placements';
import type { Settings } from '../common/settings';
import { cellsOfLine, readSide, readString, refuse, refuseLine, unquoted, warnIfLoose } from '../common/values';
import type { Contents, Reading, SizePart } from '../parts';
import { Sections } from './sections';

const FILES = 'FILE-DEPENDENCIES';
const SIZE = 'CROZZLE-SIZE';
const SEQUENCES: Readonly<Record<Direction, string>> = { across: 'HORIZONTAL-SEQUENCES', down: 'VERTICAL-SEQUENCES' };
const PLACEMENT = /^SEQUENCE\s*=([^,]*),\s*LOCATION\s*=([^,]*),([^,]*)$/i;
const INDENT = '  ';

function readPlacement(line: Line, direction: Direction, placed: Placements): void {
  const found = PLACEMENT.exec(line.text);
  if (!found) {
    refuseLine(line, 'SEQUENCE=WORD,LOCATION=row,column', placed.problems);
    return void placed.faultyLines.push(line.number);
  }
  const [word = '', row = '', column = ''] = found.slice(1).map((cell) => unquoted(cell.trim()));
  warnIfLoose(line.text, `SEQUENCE=${word},LOCATION=${row},${column}`, line.number, placed.problems);
  placed.add(line.number, direction, { word, row, column });
}

/** A fault of the sections may hide a word, so it counts with the placed words. */
function sectionsOf(text: string): { sections: Sections; placed: Placements } {
  const placed = new Placements();
  const sections = new Sections(text, [FILES, SIZE, SEQUENCES.across, SEQUENCES.down], placed.problems);
  for (const direction of DIRECTIONS) {
    for (const line of sections.find(SEQUENCES[direction])?.lines ?? []) readPlacement(line, direction, placed);
  }
  for (const line of sections.strayLines) placed.faultyLines.push(line);
  return { sections, placed };
}

function readSize(settings: Settings, problems: ProblemList): Pick<SizePart, 'rows' | 'columns'> {
  const value = settings.take('SIZE');
  if (!value) return { rows: null, columns: null };
  const [rows = '', columns = '', ...rest] = cellsOfLine({ number: value.line, text: value.text }, 2, problems);
  if (rest.length > 0) return { rows: refuse(value, 'rows,columns', problems), columns: null };
  return {
    rows: readSide({ ...value, name: 'The number of rows', text: rows }, 'rows', problems),
    columns: readSide({ ...value, name: 'The number of columns', text: columns }, 'columns', problems),
  };
}

export function readCrozzle2018(text: string): Reading {
  const { sections, placed } = sectionsOf(text);
  const frame = new ProblemList('grid');
  const names = sections.read(
    FILES,
    (settings) => ({
      rules: readString(settings.take('CONFIG-DATA'), frame) ?? undefined,
      wordlist: readString(settings.take('SEQUENCE-DATA'), frame) ?? undefined,
    }),
    frame,
  );
  const size = sections.read(SIZE, (settings) => readSize(settings, frame), frame);
  return { names, size: { ...frame.findings(), ...size }, grid: gridOf(placed, true) };
}

function spell({ text, row, column }: PlacedWord): string {
  return `${INDENT}SEQUENCE=${text},LOCATION=${row + 1},${column + 1}`;
}

export function writeCrozzle2018(text: string, { cells, size }: Contents): string {
  const { sections, placed } = sectionsOf(text);
  const editor = new LineEditor(text);
  const missing: string[][] = [];
  const addTo = (name: string, lines: readonly string[]): void => {
    const section = sections.find(name);
    if (section) editor.addAfter(section.line, lines);
    else missing.push([name, ...lines, `END-${name}`]);
  };
  if (size) {
    for (const line of sections.find(SIZE)?.lines ?? []) editor.replace(line.number, []);
    addTo(SIZE, [`${INDENT}SIZE=${size.rows},${size.columns}`]);
  }
  writePlacements(editor, placed, runsOf(cells), {
    spell,
    addFirst: (direction, lines) => addTo(SEQUENCES[direction], lines),
  });
  editor.addAfter(editor.lastLine, missing.flat());
  return editor.toString();
}
