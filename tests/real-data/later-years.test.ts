import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { crozzleJson } from '../support/command';
import { DATA_FOLDER, readTable } from './folder';

interface Problem {
  severity: string;
  stage: string;
  code: string;
  message: string;
  line?: number;
}

/** Every broken rule of each crozzle, as its code and a part of its message. */
const BREACHES: Record<string, string[]> = {
  'Test 5 Crozzle.txt': [
    'too-many-crossings ROBERT.* 3 ',
    'too-many-crossings ROGER.* 3 ',
    'words-touch MARY.*SUSAN',
    'words-touch RON.*WENDY',
  ],
  'Test 6 Crozzle.txt': [
    'unknown-word LARRYJ',
    'repeated-word JAN',
    'too-many-crossings JESSICA',
    'too-many-crossings JOHNATHON',
    'too-many-crossings ANGELA',
  ],
  'Test 7 Crozzle.txt': ['repeated-word DREW', 'uncrossed-word CON', 'uncrossed-word RAY', 'disconnected .*5 groups'],
  'Marking 3 Crozzle.txt': [
    'repeated-word LE',
    'repeated-word LE',
    'too-many-crossings ANGELA.* 5 ',
    'too-many-words .*14 words across',
    'disconnected .*3 groups',
  ],
  'Test2.czl': [
    'repeated-word AL',
    'repeated-word ROSE',
    'repeated-word ROSE',
    'repeated-word RON',
    'too-few-crossings WENDY.* 1 ',
    'too-many-words .*9 words down',
    'disconnected .*4 groups',
  ],
};

function verdictOf(problems: Problem[]): string {
  const errors = problems.filter(({ severity }) => severity === 'error');
  if (errors.length === 0) return 'valid';
  return errors.every(({ stage }) => stage === 'crozzle') ? 'invalid-crozzle' : 'invalid-files';
}

describe.each([
  ['2016', 7],
  ['2017', 3],
  ['2018', 3],
])('%s', (year, leastRows) => {
  const rows = readTable(year, 'expected.csv');

  test('has all its crozzles', () => {
    expect(rows.length).toBeGreaterThanOrEqual(leastRows);
  });

  describe.each([[[]], [['--strict']]])('with the flags %j', (flags) => {
    test.concurrent.for(rows)(
      '$crozzle is $verdict',
      async ({ crozzle = '', configuration, verdict, score }, { expect }) => {
        const files = [crozzle, configuration].flatMap((name) => (name ? join(DATA_FOLDER, year, name) : []));
        const { problems, ...report } = await crozzleJson(['check', ...files, ...flags]);
        expect(report).toMatchObject({ status: verdict === 'valid' ? 0 : 1, score: Number(score) });
        expect(verdictOf(problems)).toBe(verdict);
        expect(problems.filter(({ line }: Problem) => line === undefined)).toEqual([]);
        const breaches = problems.filter(({ stage }: Problem) => stage === 'crozzle');
        expect(breaches.map(({ code, message }: Problem) => `${code} ${message}`)).toEqual(
          (BREACHES[crozzle] ?? []).map((pattern) => expect.stringMatching(pattern)),
        );
      },
    );
  });
});

test("each error that the comments of 2017's second set number is found", async () => {
  const pathOf = (name: string) => join(DATA_FOLDER, '2017', `Marking 2 ${name}.txt`);
  const problems: Problem[] = (await crozzleJson(['check', pathOf('Crozzle'), '--strict'])).problems;
  for (const [name, stage] of Object.entries({ Crozzle: 'grid', Configuration: 'rules' })) {
    const lines = readFileSync(pathOf(name), 'utf8').split('\n');
    const marked = lines.flatMap((text, at) => (/\/\/ error/.test(text) && !text.includes('missing') ? at + 1 : []));
    const found = problems.filter((problem) => problem.stage === stage).map(({ line }) => line);
    expect(marked.length).toBeGreaterThan(5);
    expect(found).toEqual(expect.arrayContaining(marked));
  }
  const messages = problems.map(({ message }) => message).join('\n');
  for (const key of ['MINIMUM_NUMBER_OF_ROWS', 'MINIMUM_NUMBER_OF_GROUPS', 'A'])
    expect(messages).toContain(`\n${key} is missing`);
  expect(messages).toContain('"@" is no key');
});
