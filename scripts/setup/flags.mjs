// Reads what was typed after a script's name, and ends the script where that is not understood.
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { fail } from './run.mjs';

/** @typedef {{ name: string, test: (value: number) => boolean }} Kind */

/** @type {Kind} */
export const POSITIVE = { name: 'a number above 0', test: (value) => Number.isFinite(value) && value > 0 };

/**
 * @param {number} least
 * @returns {Kind}
 */
export function wholeFrom(least) {
  return { name: `a whole number from ${least}`, test: (value) => Number.isInteger(value) && value >= least };
}

/**
 * @template {NonNullable<import('node:util').ParseArgsConfig['options']>} Options
 * @param {Options} options
 * @param {boolean} allowPositionals
 * @returns {ReturnType<typeof parseArgs<{ options: Options, allowPositionals: boolean }>>}
 */
export function readArguments(options, allowPositionals) {
  try {
    return parseArgs({ options, allowPositionals });
  } catch (error) {
    return fail(/** @type {Error} */ (error).message);
  }
}

/**
 * Undefined where the flag was not given.
 * @param {Record<string, string | undefined>} flags
 * @param {string} flag
 * @param {Kind} kind
 */
export function numberOf(flags, flag, kind) {
  const text = flags[flag];
  if (text === undefined) return undefined;
  const value = Number(text);
  return text.trim() !== '' && kind.test(value) ? value : fail(`--${flag} takes ${kind.name}, not "${text}".`);
}

/**
 * npm runs a script in the project's folder, wherever the path was typed.
 * @param {string} path
 */
export function typedPath(path) {
  return resolve(process.env.INIT_CWD ?? '.', path);
}
