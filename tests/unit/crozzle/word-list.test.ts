import { describe, expect, test } from 'vitest';
import { readWordList } from '../../../src-shared/crozzle/formats/2015/word-list';
import { listEndingIn, listOf, messages, placed, WORDS } from './support';

const CELLS = ['10', '4', '4', 'HARD', ...WORDS];
const CLEAN = { rows: 4, columns: 4, level: 'HARD', words: WORDS };

describe('everyday forms', () => {
  test.each([
    ['one line', CELLS.join(',')],
    ['one cell a line', CELLS.join('\n')],
    ['CRLF', `${CELLS.join('\r\n')}\r\n`],
    ['CR', CELLS.join('\r')],
    ['mixed separators and line ends', `10;4\t4,HARD\r${WORDS.join('\r\n')}\n`],
    ['lower case', listOf().toLowerCase()],
    ['spaces around cells', CELLS.join(' ,\u00A0')],
    ['quoted cells', CELLS.map((cell) => ` " ${cell}" `).join(',')],
    ['quoted cells between tabs', CELLS.map((cell) => `"${cell}"`).join('\t')],
    ['empty rows and cells', `\n,,,\n,${CELLS.join(',,\n"",\n')}`],
    ['a byte-order mark', `\uFEFF${listOf()}`],
    ['a sep= line', `sep=|\r\n${CELLS.join('|')}`],
    ['a quoted sep= line', `"sep=]"\n${CELLS.join(']')}`],
    ['scientific notation', listOf('1.00E+01,4e+00,4,HARD')],
    ['a full-width header', listOf('１０,４,４,ＨＡＲＤ')],
    ['decimals', listOf('10.0,4.00,"4,0",HARD')],
  ])('%s', (_, text) => {
    expect(readWordList(text)).toMatchObject({ ...CLEAN, problems: [] });
  });

  test('EXTEME is EXTREME', () => {
    expect(readWordList(listOf('10,4,4,Exteme'))).toMatchObject({ level: 'EXTREME', problems: [] });
  });

  test.each([
    ['a title and labels', 'Week 3\ncount,rows,columns,level\n'],
    ['a title of three numbers', '2015,8,31\n'],
    ['a title with quotes in it', 'The "best" list\n'],
    ['a title that is not Unicode', 'Caf\uFFFD words\n'],
  ])('%s is skipped', (_, title) => {
    const list = readWordList(title + listOf());
    expect(list).toMatchObject(CLEAN);
    expect(placed(list)).toEqual(['title-skipped 1:1']);
  });

  test.each([
    ['Café', 'CAFE'],
    ['Cafe\u0301', 'CAFE'],
    ['Straße', 'STRASSE'],
    ['STRAẞE', 'STRASSE'],
    ['ice cream', 'ICECREAM'],
    ['X-ray', 'XRAY'],
    ['X–r—a−y', 'XRAY'],
    ['O’Brien', 'OBRIEN'],
    ["O'B´r`iʼen", 'OBRIEN'],
    ['St. Kilda', 'STKILDA'],
    ['ze\u200Br\u00ADo', 'ZERO'],
    ['æœøłđðþ', 'AEOEOLDDTH'],
    ['ﬁｎ', 'FIN'],
  ])('%s is respelled %s', (typed, word) => {
    const list = readWordList(listEndingIn(typed));
    expect(list.words.at(-1)).toBe(word);
    expect(placed(list)).toEqual(['word-respelled 1:14']);
  });

  test.each(['A', 'UNPLACEABLE'])('%s is legal though it cannot be placed', (word) => {
    expect(placed(readWordList(listEndingIn(word)))).toEqual([]);
  });
});

describe('problems', () => {
  test.each([
    ['', ['bad-header', 'bad-header', 'bad-header', 'bad-level']],
    ['10,4\n', ['bad-header', 'bad-level', 'count-mismatch 1:1']],
    ['\n,x,y,EASY,,:-)', ['bad-header 2:1', 'bad-header 2:2', 'bad-header 2:3', 'bad-word 2:6']],
    [listOf('10,4.5,4.5E+00,HARD'), ['bad-header 1:2', 'bad-header 1:3']],
    [listOf('10\n\nfour\n4\nHARD'), ['bad-header 3:1']],
    [listOf('9,4,4,HARD', WORDS.slice(1)), ['count-range 1:1']],
    [listOf('1001,4,4,HARD'), ['count-range 1:1', 'count-mismatch 1:1']],
    [listOf('10,3,401,HARD'), ['size-range 1:2', 'size-range 1:3']],
    [listOf('10,-4,400,HARD'), ['size-range 1:2']],
    [listOf('10,4,4,TRICKY'), ['bad-level 1:4']],
    [listOf('Title\n10,4,4,TRICKY'), ['title-skipped 1:1', 'bad-level 2:4']],
    [listOf('11,4,4,HARD'), ['count-mismatch 1:1']],
    [listEndingIn('R2D2'), ['bad-word 1:14']],
    [listEndingIn('кот'), ['bad-word 1:14']],
    [listEndingIn('--'), ['bad-word 1:14']],
    [listEndingIn('5" nail'), ['bad-word 1:14']],
    [listEndingIn('"A""B"'), ['bad-word 1:14']],
    [`sep=;\n${CELLS.join(';')},TOM`, ['bad-word 2:14']],
    [listOf('12,4,4,HARD,"A\r\nB"\r\n7'), ['bad-word 1:5', 'bad-word 3:1']],
    [listEndingIn('cat'), ['duplicate-word 1:14']],
    [listOf('12,4,4,HARD,Caf\uFFFD,\uFFFDcole'), ['bad-encoding 1:5']],
    [listOf('11,4,4,HARD,"TOM'), ['bad-quote 1:5']],
    [listOf('11,4,4,HARD\n"TOM"MY'), ['bad-quote 2:1']],
    [listOf('10,"4'), ['bad-quote 1:2']],
  ])('%j gives %j', (text, expected) => {
    expect(placed(readWordList(text))).toEqual(expected);
  });

  test.each([
    [listEndingIn('Ç-at'), /"Ç-at" is the same word as "CAT"/],
    [listEndingIn('Caf\uFFFD'), /CSV UTF-8/],
    [listEndingIn('"TOM'), /never closed/],
    [listEndingIn('"TOM" MY'), /follows the closing quote/],
    [listEndingIn('A\u001B[2J'), /"A\\u\{001B\}\[2J"/],
    [listEndingIn('7'.repeat(41)), /"7{40}…"/],
  ])('the message for %j matches %s', (text, expected) => {
    expect(messages(readWordList(text))).toMatch(expected);
  });

  test('what precedes a bad quote is kept', () => {
    expect(readWordList('10,4,5,EASY,CAT,"DOG')).toMatchObject({ rows: 4, columns: 5, level: 'EASY', words: ['CAT'] });
  });
});
