import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { apply, documentOf, ownFileText } from '../../src-shared/crozzle/document';
import { crozzle, crozzleJson, folderWithPair, GRID } from '../support/command';
import { SCORES, TEXTS, YEAR_FILES } from '../support/years';

const CAT = { text: 'CAT', row: 2, column: 0, direction: 'across' } as const;
const OWN = ownFileText(apply(documentOf(TEXTS[2017]), { kind: 'lock', words: [CAT] }), 'Pets')!;
const QUICKLY = '--threads 1 --seed 1 --steps 3000';

function inFolder(files: Record<string, string> = {}) {
  const cwd = folderWithPair({ ...YEAR_FILES, 'own.crozzle': OWN, ...files });
  return {
    cwd,
    run: (line: string) => crozzle(line.split(' '), { cwd }),
    json: (line: string) => crozzleJson(line.split(' '), { cwd }),
    read: (name: string) => readFileSync(join(cwd, name), 'utf8'),
  };
}

test.each([
  ['grid.txt list.csv', 125, 'HARD'],
  ['rules16.txt crozzle16.txt', SCORES[2016], 'MEDIUM'],
  ['crozzle17.txt', SCORES[2017], null],
  ['crozzle18.czl', SCORES[2018], null],
  ['own.crozzle', SCORES[2017], null],
  ['list.csv grid.txt --rules rules16.txt', SCORES[2016], null],
  ['list.csv grid.txt --rules own.crozzle', SCORES[2017], null],
  ['crozzle18.czl --rules rules17.txt', SCORES[2017], null],
])('check %s scores %i', async (line, score, level) => {
  expect(await inFolder().json(`check ${line} --strict`)).toMatchObject({ status: 0, score, level });
});

test.each([
  ['check crozzle16.txt', /2016 crozzle. Open it with its configuration/],
  ['create rules18.cfg', /2018 configuration. Open it with the crozzle/],
  ['rank crozzle16.txt .', /2016 crozzle. Open it with its configuration/],
  ['rank grid.txt list.csv', /crozzle grid. Open it with its word list/],
  ['check list.csv grid.txt --rules grid.txt', /where a configuration is needed/],
  ['check crozzle17.txt --log rules17.txt', /Cannot write "rules17.txt"/],
  ['create crozzle18.czl --out words18.seq', /Cannot write "words18.seq"/],
])('%s cannot run', async (line, message) => {
  expect(await inFolder().run(line)).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
});

test("a configuration's problem names its file and line, in the text, the log and the JSON", async () => {
  const { run, json, read } = inFolder({ 'rules17.txt': TEXTS[2017].rules.replace('=true', '=yes') });
  const line = 'rules17.txt, line 3: error bad-value';
  expect(await run('check crozzle17.txt --log a.log')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining(line),
  });
  expect(read('a.log')).toMatch(new RegExp(`Rules: rules17.txt\n[^]*${line}`));
  expect((await json('check crozzle17.txt')).problems).toMatchObject([{ stage: 'rules', row: 3, line: 3 }]);
});

test.each([
  ['crozzle16.txt rules16.txt', 'out.txt', ' rules16.txt', /^MEDIUM,10,4,8,/],
  ['crozzle17.txt', 'out.txt', '', /^\/\/ The other files.\r\nCONFIGURATION_FILE/],
  ['crozzle18.czl', 'out.czl', '', /HORIZONTAL-SEQUENCES/],
  ['crozzle18.czl', 'out.crozzle', '', /"title": "out"/],
  ['list.csv --rules rules17.txt', 'out.crozzle', '', /"wordPoints": 20/],
  ['crozzle18.czl --from crozzle16.txt --keep', 'out.czl', '', /SEQUENCE=OPAL,LOCATION=1,2/],
  ['list.csv --from crozzle17.txt --keep', 'out.txt', ' list.csv', /^BOOK\r\n/],
])('create %s saves %s, which checks to the same score', async (line, out, others, form) => {
  const { json, read } = inFolder();
  const { status, score } = await json(`create ${line} --out ${out} ${QUICKLY}`);
  expect(status).toBe(0);
  expect(read(out)).toMatch(form);
  expect(await json(`check ${out}${others} --strict`)).toMatchObject({ status: 0, score });
});

test.each(['own.crozzle', 'crozzle17.txt --from own.crozzle'])('create %s leaves the lock in place', async (line) => {
  const { json, read } = inFolder();
  expect((await json(`create ${line} --out out.crozzle ${QUICKLY}`)).grid[2]).toMatch(/^CAT /);
  expect(JSON.parse(read('out.crozzle')).locks).toEqual([{ ...CAT, row: 3, column: 1 }]);
});

test('create says what the saved file does not hold, and which named file it cannot reach', async () => {
  const { run, cwd } = inFolder();
  mkdirSync(join(cwd, 'sub'));
  const { stderr } = await run(
    `create crozzle18.czl --rules rules17.txt --from own.crozzle --out sub/a.czl ${QUICKLY}`,
  );
  expect(stderr).toMatch(/does not hold the locks, or the rules[^]*rules18\.cfg", which is not found/);
});

test.each([
  ['crozzle16.txt rules16.txt', SCORES[2016]],
  ['rules16.txt crozzle16.txt', SCORES[2016]],
  ['crozzle18.czl', SCORES[2018]],
  ['list.csv --rules rules17.txt', SCORES[2017]],
])('rank %s holds for entries of every year', async (terms, score) => {
  const { cwd, json } = inFolder();
  const rich = (text: string) => text.replace(/(WORD=|"wordPoints": )\d+/, '$14000');
  mkdirSync(join(cwd, 'class'));
  for (const [name, text] of Object.entries({ ...YEAR_FILES, 'own.crozzle': OWN, 'grid.txt': GRID })) {
    writeFileSync(join(cwd, 'class', name), rich(text));
  }
  const { entries, skipped } = await json(`rank ${terms} class`);
  const names = ['crozzle16.txt', 'crozzle17.txt', 'crozzle18.czl', 'grid.txt', 'own.crozzle'];
  expect(entries).toMatchObject(names.map((file) => ({ file, score })));
  expect(skipped).toHaveLength(5);
  expect(skipped).toContainEqual({ file: 'words17.txt', reason: expect.stringContaining("the marker's own hold") });
});

test.each(['crozzle16.txt rules16.txt', 'rules16.txt crozzle16.txt'])(
  "rank %s says what the marker's files are",
  async (terms) => {
    const { skipped } = await inFolder().json(`rank ${terms} .`);
    expect(skipped.filter(({ file }) => file.includes('16'))).toEqual([
      { file: 'crozzle16.txt', reason: "It is the marker's crozzle, which gives the words for all entries." },
      { file: 'rules16.txt', reason: 'It gives the size or the rules for all entries.' },
    ]);
  },
);
