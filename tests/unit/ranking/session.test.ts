import { expect, test } from 'vitest';
import { RankingSession } from '../../../src-main/ranking/session';
import { EMPTY_DOCUMENT } from '../../../src-shared/crozzle/document';
import { folderWithEntries } from '../../support/entries';

const TERMS = { document: EMPTY_DOCUMENT, listPath: null, rulesPath: null, strict: false };

/** Its judge gives 1 under strict checking and 2 otherwise, and logs the entry's name. */
function start(afterLogging = () => {}, files: Record<string, string> = { 'a.txt': '', 'b.txt': '' }) {
  const logged: string[] = [];
  const session = new RankingSession({
    async *judge(entries, { strict }) {
      for (const { file, path } of entries)
        yield { result: { file, path, valid: true, score: strict ? 1 : 2, problem: null, gridKey: null }, log: file };
    },
    async log(text) {
      logged.push(text);
      afterLogging();
    },
    onProgress() {},
    onChange() {},
  });
  const { entries } = folderWithEntries(files);
  return { session, logged, sources: [entries] };
}

test('a new pattern judges and logs no entry twice', async () => {
  const { session, logged, sources } = start();
  await session.restart({ sources, terms: TERMS, pattern: 'b*' });
  await session.match('');
  expect(logged).toEqual(['b.txt', 'a.txt']);
  expect(session.state.rows).toHaveLength(2);
});

test('a ranking that is overtaken leaves nothing in the next', async () => {
  let overtaking: Promise<void> | undefined;
  const { session, sources } = start(() => {
    overtaking ??= session.restart({ terms: { ...TERMS, strict: true } });
  });
  await session.restart({ sources, terms: TERMS });
  await overtaking;
  expect(session.state).toMatchObject({ progress: null, rows: [{ score: 1 }, { score: 1 }] });
});

test('without a valid list there are no rows', async () => {
  const { session, sources } = start();
  await session.restart({ sources, terms: TERMS });
  await session.restart({ terms: null });
  expect(session.state).toMatchObject({ progress: null, rows: [] });
});

test.each([
  ['ann', ['Ánna [2].txt', 'tut A/ann_215005/crozzle.txt']],
  [' TUT a/', ['tut A/ann_215005/crozzle.txt']],
  ['[2]', ['Ánna [2].txt']],
  ['*ann*', []],
  ['!crozzle*', ['Ánna [2].txt', 'bob.txt']],
])('%j in Match shows %j', async (pattern, files) => {
  const { session, sources } = start(undefined, {
    'tut A/ann_215005/crozzle.txt': '',
    'Ánna [2].txt': '',
    'bob.txt': '',
  });
  await session.restart({ sources, terms: TERMS, pattern });
  expect(session.state.rows.map(({ file }) => file)).toEqual(files);
});
