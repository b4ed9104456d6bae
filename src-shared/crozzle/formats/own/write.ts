import { BLANK, type Size } from '../../puzzle';
import { ALPHABET, type LetterPoints, type Rules } from '../../rules/rules';
import { fitCells } from '../2015/grid';
import { respell } from '../common/spelling';
import type { Contents, ListEntry } from '../parts';
import { EMPTY_CELL, FORMAT, VERSION } from './schema';

export interface WholeContents extends Contents {
  readonly entries: readonly ListEntry[];
  readonly size: Size;
  readonly rules: Rules;
}

function byLetter(points: LetterPoints): Record<string, number | undefined> {
  return Object.fromEntries(Array.from(ALPHABET, (letter, at) => [letter, points[at]]));
}

/** A line for each field, and for each item in a field: a rule, a word, a row or a lock. */
function spell(value: unknown, depth = 0): string {
  const indent = '  '.repeat(depth);
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  if (depth === 2) return JSON.stringify(value, null, 1).replace(/\n */g, ' ');
  const items = Array.isArray(value)
    ? value.map((item) => spell(item, depth + 1))
    : Object.entries(value)
        .filter(([, item]) => item !== undefined)
        .map(([key, item]) => `"${key}": ${spell(item, depth + 1)}`);
  const body = items.length === 0 ? '' : `\n${items.map((item) => `${indent}  ${item}`).join(',\n')}\n${indent}`;
  return Array.isArray(value) ? `[${body}]` : `{${body}}`;
}

export function writeOwnFile({ title, entries, size, rules, cells, locks, notes }: WholeContents): string {
  const file = {
    format: FORMAT,
    version: VERSION,
    title,
    sheet: notes?.sheet,
    rows: size.rows,
    columns: size.columns,
    grid: fitCells(cells, size).map((row) => row.replaceAll(BLANK, EMPTY_CELL)),
    locks: locks.map(({ text, row, column, direction }) => ({ text, row: row + 1, column: column + 1, direction })),
    rules: { ...rules, plainPoints: byLetter(rules.plainPoints), crossingPoints: byLetter(rules.crossingPoints) },
    words: entries.map(({ text, answer, clue, points }) => ({
      text,
      answer: answer === respell(text) ? undefined : answer,
      clue,
      points,
    })),
    setAside: notes?.setAside,
  };
  return `${spell(file)}\n`;
}
