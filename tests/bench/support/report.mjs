// What a benchmark prints: the machine, Markdown tables, and the bounds that were missed.
import { availableParallelism, cpus, totalmem } from 'node:os';

export const MEGABYTE = 1024 * 1024;

export function printMachine() {
  const memory = `${Math.round(totalmem() / 1024 / MEGABYTE)} GB`;
  console.log(`${availableParallelism()} cores of ${cpus()[0].model}, ${memory}, Node ${process.version}`);
}

/** Rows are objects with the same keys, which head the columns. */
export function printTable(rows) {
  const lines = [Object.keys(rows[0]), ...rows.map((row) => Object.values(row).map(String))];
  const widths = lines[0].map((_, column) => Math.max(...lines.map((cells) => cells[column].length)));
  const rule = widths.map((width) => '-'.repeat(width));
  const format = (cells) => `| ${cells.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`;
  console.log(`\n${lines.toSpliced(1, 0, rule).map(format).join('\n')}\n`);
}

/** The figure as a table's cell. One over its bound, or no number at all, is marked and fails the benchmark. */
export function bounded(value, bound, digits) {
  return required(value <= bound, value.toFixed(digits));
}

/** The text as a table's cell, which is marked and fails the benchmark unless the condition is met. */
export function required(met, text) {
  if (met) return text;
  process.exitCode = 1;
  return `${text} MISSED`;
}

export function printVerdict() {
  console.log(process.exitCode ? 'A bound was missed.' : 'Every bound was met.');
}
