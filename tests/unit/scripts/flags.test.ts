import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { numberOf, wholeFrom } from '../../../scripts/setup/flags.mjs';

test('a flag gives its number, even 0, and nothing where it is left out', () => {
  expect(numberOf({ rounds: '0' }, 'rounds', wholeFrom(0))).toBe(0);
  expect(numberOf({}, 'rounds', wholeFrom(0))).toBeUndefined();
});

// No level is named, so a value that slipped through would not start a fit.
test.each([
  ['--rounds=many', '--rounds takes a whole number from 0, not "many".'],
  ['--trials=1.5', '--trials takes a whole number from 0, not "1.5".'],
  ['--seed=', '--seed takes a whole number from 0, not "".'],
  ['--width=0', '--width takes a whole number from 1, not "0".'],
  ['--round=3', "Unknown option '--round'"],
  ['--tilted --large', 'Give --tilted or --large, not both.'],
])('the fit refuses %s', (flags, message) => {
  const args = ['scripts/fit.mjs', ...flags.split(' ')];
  const { status, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  expect(status).toBe(1);
  expect(stderr.trim().slice(0, message.length)).toBe(message);
});

test.each([
  ['nowhere', /There is no folder .*nowhere\./],
  ['package.json', /There is no folder .*package\.json\./],
  ['docs', /No file in .*docs has a name that ends in wordlist\.csv\./],
])('the fit finds no word lists in %s', (folder, message) => {
  const { status, stderr } = spawnSync(process.execPath, ['scripts/fit.mjs', 'HARD', folder], { encoding: 'utf8' });
  expect(status).toBe(1);
  expect(stderr).toMatch(message);
});
