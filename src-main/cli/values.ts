// Parsers for the values of flags and arguments. commander puts the flag and its value before a refusal.
import { InvalidArgumentError } from 'commander';
import { STANDARD_STREAM } from '../files/read-input';

export function addOperand(text: string, earlier: string[] = []): string[] {
  if (text === '') throw new InvalidArgumentError('It is empty, where a file should be named.');
  earlier.push(text);
  return earlier;
}

/** commander would take the next flag for the value, and `--log --json` would write a file named "--json". */
export function flagValue(text: string): string {
  if (text === '' || text.startsWith('--')) throw new InvalidArgumentError('The flag needs a value.');
  return text;
}

export function outputPath(text: string): string {
  if (text === STANDARD_STREAM) throw new InvalidArgumentError('This cannot go to standard output, so give a name.');
  return flagValue(text);
}

export function wholeNumber(least: number, most: number = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    const value = decimal(text);
    if (Number.isInteger(value) && value >= least && value <= most) return value;
    throw new InvalidArgumentError(`It needs a whole number from ${least} to ${most}.`);
  };
}

export function positiveNumber(most: number): (text: string) => number {
  return (text) => {
    const value = decimal(text);
    if (value > 0 && value <= most) return value;
    throw new InvalidArgumentError(`It needs a number above 0 and at most ${most}.`);
  };
}

/** Number() alone would also take blanks, "0x10" and "Infinity". */
function decimal(text: string): number {
  return /^(\d+\.?\d*|\.\d+)(e\d+)?$/i.test(text) ? Number(text) : NaN;
}
