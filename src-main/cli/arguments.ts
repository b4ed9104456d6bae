import { parseArgs } from 'node:util';
import { UsageError } from './command';

export interface Grammar<Operand extends string, Flag extends string> {
  /** The files that the command needs, in order, named as in its usage. */
  readonly operands: readonly Operand[];
  /** Whether the last operand may be repeated. */
  readonly takesMore?: boolean;
  readonly flags: Readonly<Record<Flag, { readonly type: 'boolean' | 'string' }>>;
}

export interface Arguments<Operand extends string, Flag extends string> {
  readonly operands: Readonly<Record<Operand, string>>;
  /** The repeats of the last operand. */
  readonly more: readonly string[];
  /** Only the flags that were given. One that takes no value holds the empty string. */
  readonly flags: Readonly<Partial<Record<Flag, string>>>;
}

export function parseArguments<Operand extends string, Flag extends string>(
  args: readonly string[],
  grammar: Grammar<Operand, Flag>,
): Arguments<Operand, Flag> {
  // Node's strict mode would call "--seconds -1" ambiguous, where the user needs to hear what is allowed.
  const { tokens, positionals } = parseArgs({ args: [...args], options: grammar.flags, strict: false, tokens: true });
  const flags: Partial<Record<Flag, string>> = {};
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    if (!Object.hasOwn(grammar.flags, token.name)) throw new UsageError(`Unknown option ${token.rawName}.`);
    const name = token.name as Flag;
    flags[name] = valueOf(name, grammar.flags[name].type, token.value);
  }
  const more = grammar.takesMore ? positionals.splice(grammar.operands.length) : [];
  if (more.includes('')) throw new UsageError('An argument is empty, where a file or a folder should be named.');
  return { operands: nameOperands(positionals, grammar.operands), more, flags };
}

function valueOf(flag: string, type: 'boolean' | 'string', value: string | undefined): string {
  if (type === 'boolean' && value !== undefined) throw new UsageError(`--${flag} takes no value.`);
  if (type === 'string' && (!value || value.startsWith('--'))) throw new UsageError(`--${flag} needs a value.`);
  return value ?? '';
}

function nameOperands<Name extends string>(given: readonly string[], names: readonly Name[]): Record<Name, string> {
  const missing = names.filter((_, index) => !given[index]);
  if (missing.length > 0) throw new UsageError(`Missing ${missing.map((name) => `the ${name} file`).join(' and ')}.`);
  const extra = given[names.length];
  if (extra !== undefined) throw new UsageError(`Unexpected argument "${extra}" after ${names.join(' and ')}.`);
  return Object.fromEntries(names.map((name, index) => [name, given[index]])) as Record<Name, string>;
}

export function wholeNumber(
  flag: string,
  text: string | undefined,
  least: number,
  most: number = Number.MAX_SAFE_INTEGER,
): number | undefined {
  if (text === undefined) return undefined;
  const value = decimal(text);
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  throw new UsageError(`--${flag} needs a whole number from ${least} to ${most}, not "${text}".`);
}

export function positiveNumber(flag: string, text: string | undefined, most: number): number | undefined {
  if (text === undefined) return undefined;
  const value = decimal(text);
  if (value > 0 && value <= most) return value;
  throw new UsageError(`--${flag} needs a number above 0 and at most ${most}, not "${text}".`);
}

/** Number() alone would also take blanks, "0x10" and "Infinity". */
function decimal(text: string): number {
  return /^(\d+\.?\d*|\.\d+)(e\d+)?$/i.test(text) ? Number(text) : NaN;
}
