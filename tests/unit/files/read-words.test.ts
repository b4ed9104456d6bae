// From a file and the command's flags to entries.
import { Command } from 'commander';
import { describe, expect, test } from 'vitest';
import { WORD_OPTIONS } from '../../../src-main/cli/word-options';
import { notesOn, readEntries } from '../../../src-main/cli/word-reading';
import { scratchFile } from '../../support/scratch';
import { workbookOf } from '../../support/workbook';

async function read(content: string | Buffer, ...flags: string[]) {
  const command = new Command().exitOverride().configureOutput({ writeErr: () => {} });
  for (const option of WORD_OPTIONS) command.addOption(option);
  const reading = await readEntries(scratchFile('words', content), command.parse(flags, { from: 'user' }).opts());
  return {
    entries: reading.entries.map(({ answer, clue }) => (clue ? `${answer}: ${clue}` : answer)),
    notes: notesOn(reading),
  };
}

describe('a workbook', () => {
  const date = { attributes: 's="1"', content: '<v>45413</v>' };
  const formula = { attributes: 't="str"', content: '<f>LOWER("SUN")</f><v>sun</v>' };
  const book = workbookOf({
    Empty: [],
    Sky: [
      [],
      [null, 'Week 5'],
      [null, 'Set on', 'Word', 'Clue'],
      [null, date, formula, 'our "own"\nstar'],
      [null, date, 1969, 'first steps, on the moon'],
      [null, date, 'Apollo', date],
    ],
    Sea: [['crab'], ['eel'], ['cod']],
  });

  test('gives its first sheet with data, and says what it left', async () => {
    expect(await read(book)).toEqual({
      entries: ['SUN: our "own" star', '1969: first steps, on the moon', 'APOLLO: 2024-05-01'],
      notes: [
        'Skipped at line 2: "Week 5" is a title.',
        'Skipped at line 3: "Set on | Word | Clue" is a heading row.',
        'Column 2 was not read.',
        'Sheet "Sea" was not read.',
      ],
    });
  });

  test('gives another by its name or number', async () => {
    for (const sheet of ['Sea', '3'])
      expect((await read(book, '--sheet', sheet)).entries).toEqual(['CRAB', 'EEL', 'COD']);
    await expect(read(book, '--sheet', 'Land')).rejects.toThrow('which has "Empty", "Sky" and "Sea"');
  });

  test('is refused where it is damaged or too large', async () => {
    await expect(read(book.subarray(0, 300))).rejects.toThrow('it is damaged, or not an .xlsx workbook');
    await expect(read(workbookOf({ Big: ' '.repeat(17 * 2 ** 20) }))).rejects.toThrow('unpacks to over 16 MB');
    const corner = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>';
    await expect(read(workbookOf({ Far: corner }))).rejects.toThrow('more than 2,000,000 cells');
  });
});

test('UTF-16 is read, and other encodings are refused with the cause', async () => {
  expect((await read(Buffer.from('\uFEFFaño\r\nniño', 'utf16le'))).entries).toEqual(['AÑO', 'NIÑO']);
  await expect(read(Buffer.from('casa\naño', 'latin1'))).rejects.toThrow(/line 2 .* not in UTF-8/);
});

test.for([
  ['', 'there are 0'],
  ['cat', 'there is 1'],
  ['שלום\nספר', 'Line 1: "שלום" is in a script that runs from the right'],
  ['%PDF-1.4', 'it is a PDF'],
])('%j is refused', async ([text, cause]) => {
  await expect(read(text!)).rejects.toThrow(cause);
});

test.for([
  ['sol, sun\nluna, moon', '--word-column 2 --clue-column 1', ['SUN: sol', 'MOON: luna']],
  ['sol, sun\nluna, moon', '--word-column all', ['SOL', 'SUN', 'LUNA', 'MOON']],
  ['sun is our star\nmoon goes round us', '--separator first-space', ['SUN: is our star', 'MOON: goes round us']],
  ['Pets\ncat\ndog\nhen', '--skip 1', ['CAT', 'DOG', 'HEN']],
  ['Pets\ncat\ndog\nhen', '--keep 1', ['PETS', 'CAT', 'DOG', 'HEN']],
] as const)('%j asks for %s', async ([text, flags, entries]) => {
  await expect(read(text)).rejects.toThrow(`give ${flags}.`);
  expect((await read(text, ...flags.split(' '))).entries).toEqual(entries);
});

test('clues of one word are pointed out', async () => {
  expect((await read('sol\tsun\nluna\tmoon')).notes).toEqual([expect.stringContaining('--word-column all')]);
});

test('flags overrule the importer', async () => {
  const text = '1 up - extra life\n2 step - a dance\n3 ply - strong paper\n4 by - off the road';
  expect((await read(text, '--keep-numbering', '--clue-column', 'none', '--skip', '3-4')).entries).toEqual([
    '1UP',
    '2STEP',
  ]);
  await expect(read(text, '--clue-column', '5')).rejects.toThrow('holds no clues');
  await expect(read(text, '--word-column', '1', '--clue-column', '1')).rejects.toThrow('the same column');
  await expect(read(text, '--skip', '4-3')).rejects.toThrow('from the lower line');
});

test('where every line is two words, a note names the flags for the other readings', async () => {
  const text = 'sun moon\nstar comet';
  expect(await read(text)).toEqual({
    entries: ['SUNMOON', 'STARCOMET'],
    notes: [expect.stringContaining('--separator spaces')],
  });
  expect(await read(text, '--separator', 'spaces')).toEqual({ entries: ['SUN', 'MOON', 'STAR', 'COMET'], notes: [] });
  expect((await read('New York\nSan Diego')).notes).toEqual([]);
});
