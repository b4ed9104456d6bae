import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { writeListCsv } from '../../../src-main/app/forms/word-list/csv';
import { isBareWords } from '../../../src-shared/crozzle/list-draft/bare-words';
import { checkDraft, describeProblem } from '../../../src-shared/crozzle/list-draft/check-draft';
import { NEW_DRAFT, type ListDraft } from '../../../src-shared/crozzle/list-draft/draft';
import { splitAtSpaces } from '../../../src-shared/crozzle/list-draft/entries';
import { openDraft, plainWordsOf, withWords } from '../../../src-shared/crozzle/list-draft/read-draft';
import { readWordList } from '../../../src-shared/crozzle/formats/2015/word-list';
import { checkTexts, GRID, listOf, WORDS } from './support';

const LINES = `${WORDS.join('\n')}\n`;
const draftOf = (change: Partial<ListDraft>) => ({ ...NEW_DRAFT, words: LINES, ...change });
const problemsOf = (change: Partial<ListDraft>) => checkDraft(draftOf(change)).problems.map(describeProblem);

function saved(draft: ListDraft) {
  const { file } = checkDraft(draft);
  return 'cells' in file ? writeListCsv(file.cells) : null;
}

describe('bare words', () => {
  test.for(
    Object.entries({
      'one to a line': WORDS.join('\r\n'),
      'with commas': WORDS.join(', '),
      'with semicolons': WORDS.join(';'),
      'with tabs': WORDS.join('\t'),
      'with spaces': WORDS.join(' '),
      'with spaces after them': WORDS.join(' \n'),
      'in a column of a spreadsheet': `\uFEFF${WORDS.join(',,\r\n')}`,
      numbered: WORDS.map((word, index) => `${index + 1}. ${word}`).join('\n'),
      'with bullets': WORDS.map((word) => `•\t${word}`).join('\n'),
    }),
  )('%s give the same draft', ([, text]) => {
    expect(isBareWords(text)).toBe(true);
    expect(openDraft(text)).toEqual({ draft: draftOf({}), isWholeFile: false });
  });

  test.for([
    'CAT\nDOG\nPIG\nHEN\nFOX',
    'plum\npear\nlime\nrice\nleek',
    'easy\nhard\nsoft\nloud\nquiet',
    'школа\nкнига\nучитель\nмолоко\nрека',
    'ice cream\ncafé\nR2D2\njam\npie\ntart',
  ])('%j is bare words', (text) => expect(isBareWords(text)).toBe(true));

  test.for(
    Object.entries({
      'a title': `Week 5 spelling words\n${LINES}`,
      'a heading': `Word\n${LINES.toLowerCase()}`,
      clues: WORDS.map((word, at) => `${word} - a thing, a bit like number ${at}`).join('\n'),
      scores: WORDS.map((word, at) => `${word};${at * 5}`).join('\n'),
      'a column of numbers': WORDS.map((word, at) => `${at + 1},${word}`).join('\n'),
    }),
  )('with %s are bare words, which the user sees read first', ([, text]) => {
    expect([isBareWords(text), openDraft(text), plainWordsOf(text)]).toEqual([true, null, null]);
  });

  test.for([
    '',
    GRID,
    'PLUM\nE\nA\nRICE\nS\nTOP\nAT\nON\nIN',
    'HEART\nEMBER\nABUSE\nRESIN\nTREND',
    'heart.\nember.\nabuse.\nresin.\ntrend.',
    'AT\n ON\n  OF\n   IN\n    OR',
    'B,O,O,K\n,P,,\nC,A,T,\n,L,,',
    'Dear all, here is the list that I promised you, and I hope that it will do for the class on Monday.',
    ...['10,4,4,HARD', 'ten,four,four,HARD', '10,4,4', '10', ',,,HARD', 'HARD', '10x,4x,4x,TOUGH'].map((header) =>
      listOf(header),
    ),
  ])('%j is not', (text) => expect(isBareWords(text)).toBe(false));

  test('no sample is', () => {
    const texts = readdirSync('assets/samples').map((name) => readFileSync(`assets/samples/${name}`, 'utf8'));
    expect(texts.map(isBareWords)).toEqual(Array(10).fill(false));
  });
});

describe('problems', () => {
  test('stand at the lines of the box', () => {
    expect(problemsOf({ words: `${LINES}\nR2D2, book\nice cream\nsupercalifragilistic\nI` })).toEqual([
      'Line 12: "R2D2" cannot be spelled in the letters A to Z.',
      'Line 12: "book" is the same word as "BOOK" at line 1.',
      'Line 13: "ice cream" is read as ICECREAM.',
      'Line 14: "supercalifragilistic" cannot be placed: it has 20 letters, and the grid has room for 15.',
      'Line 15: "I" cannot be placed: it has 1 letter, and a word needs two.',
    ]);
  });

  test('of the header point to its boxes', () => {
    const { problems } = checkDraft({ words: 'cat', rows: '', columns: '401', level: null });
    expect(problems.map(({ box, message }) => [box, message])).toEqual([
      ['words', 'The word count is 1, but must be from 10 to 1000.'],
      ['rows', 'Give the rows as a whole number.'],
      ['columns', 'The number of columns is 401, but must be from 4 to 400.'],
      ['level', expect.stringContaining('The level is missing.')],
    ]);
  });
});

describe('saving', () => {
  test('writes the standard form', () => {
    expect(saved(draftOf({ words: LINES.toLowerCase(), rows: ' 4', columns: '4.0', level: 'HARD' }))).toBe(
      `${listOf()}\r\n`,
    );
  });

  test('keeps faulty words, as text', () => {
    expect(saved(draftOf({ words: '=1+1\n@home\n"a;b"\nкот' }))).toBe(`\uFEFF4,15,15,EASY,'=1+1,'@home,"a;b",кот\r\n`);
  });

  test('is refused where the file could not hold all that was typed', () => {
    expect([saved(draftOf({ words: `"${LINES}` })), saved(draftOf({ rows: 'many' }))]).toEqual([null, null]);
  });

  test('gives a file that the reader judges as the form did', () => {
    const entry = fc.oneof(
      { weight: 20, arbitrary: fc.stringMatching(/^[a-eA-E]{2,5}$/) },
      fc.constantFrom('é', 'a b', '7', '=A1', '"x,y"', '"x;y"', '"x\ny"', 'x"y', 'HARD', '', '1. fig'),
    );
    const texts = fc.tuple(fc.array(entry, { minLength: 8, maxLength: 14 }), fc.constantFrom('\n', ', ', ';', '\t'));
    fc.assert(
      fc.property(texts, ([entries, separator]) => {
        const draft = draftOf({ words: entries.join(separator) });
        const text = saved(draft)!;
        const { valid, wordCount } = checkDraft(draft);
        expect(checkTexts(text, null, true).valid).toBe(valid);
        expect(readWordList(text).problems.map(({ code }) => code)).not.toContain('count-mismatch');
        expect(checkDraft(openDraft(text)!.draft).wordCount).toBe(wordCount);
      }),
      { seed: 2015, numRuns: 300 },
    );
  });
});

describe('opening', () => {
  test('a list fills every box', () => {
    expect(openDraft(listOf('99,4,5,hard'))).toEqual({
      draft: { words: LINES, rows: '4', columns: '5', level: 'HARD' },
      isWholeFile: true,
    });
  });

  test.for([listOf('10,4,4'), listOf('10'), listOf('HARD'), listOf().replace('CAT', '"CAT')])(
    '%j loses no word',
    (text) => expect(openDraft(text)!.draft.words).toBe(LINES),
  );

  test('a list with a title is not saved over', () => {
    expect(openDraft(`Week one\n${listOf()}`)).toMatchObject({ draft: { words: LINES }, isWholeFile: false });
  });

  test('importing adds the words, and leaves the size', () => {
    expect(withWords(draftOf({ words: 'fig' }), plainWordsOf(listOf())!)).toEqual(draftOf({ words: `fig\n${LINES}` }));
  });

  test('words can be split at spaces', () => {
    expect(splitAtSpaces('fig  plum\npear, lime leek')).toBe('fig\nplum\npear\nlime\nleek\n');
  });
});
