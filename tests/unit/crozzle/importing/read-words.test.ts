import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkEntries } from '../../../../src-shared/crozzle/importing/entries';
import { readWords } from '../../../../src-shared/crozzle/importing/read-words';
import type { Choices, Source } from '../../../../src-shared/crozzle/importing/types';

const PAIRS = [
  ['comet', 'an icy visitor with a tail'],
  ['orbit', 'a path, round and round'],
  ['black hole', 'even light stays in'],
  ['crater', 'impact mark'],
  ['eclipse', 'one body hides another'],
  ['galaxy', 'billions of stars'],
] as const;
const WORDS = PAIRS.map(([word]) => word as string);
const SINGLE = ['comet', 'orbit', 'planet', 'crater', 'eclipse', 'galaxy', 'meteor', 'rocket'];
const ROMAN = ['i', 'ii', 'iii', 'iv', 'v', 'vi'];

const lines = (line: (word: string, clue: string, at: number) => string, end = '\n') =>
  PAIRS.map(([word, clue], at) => line(word, clue, at)).join(end);
const LIST = lines((word) => word);
const TABLE = lines((word, clue) => `${word}\t${clue}`);
const CSV = lines((word, clue) => `${word},"${clue}"`);

function read(source: Source, choices?: Partial<Choices>) {
  const { entries, question, refusal, skipped } = readWords(source, choices);
  return {
    words: entries.map(({ text }) => text),
    clues: entries.map(({ clue }) => clue),
    doubt: refusal ?? question?.text ?? null,
    skipped: skipped.map(({ line }) => line),
  };
}

const justWords = (words: string[], skipped: number[] = []) => ({
  words,
  clues: words.map(() => null),
  doubt: null,
  skipped,
});
const withClues = (skipped: number[] = []) => ({
  words: WORDS,
  clues: PAIRS.map(([, clue]) => clue),
  doubt: null,
  skipped,
});

describe('words alone', () => {
  test.for(
    Object.entries({
      'one to a line': LIST,
      'with blank lines between': lines((word) => word, '\r\n\r\n'),
      'with commas': WORDS.join(', '),
      'as a sentence': `${WORDS.slice(0, -1).join(', ')}, galaxy.`,
      'with a comma after each': lines((word) => `${word},`),
      'three to a line': 'comet, orbit, black hole,\ncrater; eclipse, galaxy',
      'in three columns': 'comet\torbit\tblack hole\ncrater\teclipse\tgalaxy',
      'numbered in two columns': '1. comet\t2. orbit\n3. black hole\t4. crater\n5. eclipse\t6. galaxy',
      'numbered in two columns that tabs align':
        '1. comet\t\t2. orbit\n3. black hole\t4. crater\n5. eclipse\t6. galaxy',
      'with lines to write on': lines((word, _, at) => `${at + 1}. ${word}${at % 2 ? ' ' : '   '}________`),
      'with pictures': lines((word, _, at) => `${word} ${['☄️', '🪐', '👩🏽‍🚀'][at % 3]}`),
      'numbered along a line': lines((word, _, at) => `${at + 1}. ${word}`, ' '),
      'set apart by spaces': 'comet    orbit    black hole\ncrater   eclipse  galaxy',
      quoted: lines((word) => `"${word}",,`),
      indented: lines((word, _, at) => `${'\t'.repeat(at % 2)} ${word}`),
      'with scores': lines((word, _, at) => `${word};${at}0,5`),
      'with scores that are missing': lines((word, _, at) => `${['#DIV/0!', 'NaN'][at] ?? at},${word}`),
      'with tags and codes': lines((word, _, at) => `W${at},space,${word},noun`),
      'with invisible characters': lines((word) => `\uFEFF${word.replace(' ', '\u00A0')}\u200B`),
    }),
  )('%s', ([, text]) => expect(read(text)).toEqual(justWords(WORDS)));

  test.for([
    SINGLE.join(' '),
    SINGLE.join('、'),
    SINGLE.join(' - '),
    SINGLE.join('/'),
    SINGLE.map((word, at) => `${at + 1}\t${word}${at % 2 ? '\n' : '\t'}`).join(''),
    `${SINGLE.slice(0, 4).join(' ')}\n${SINGLE.slice(4).join(' ')}`,
    `${SINGLE.slice(0, -1).join(', ')} and rocket`,
  ])('%j', (text) => expect(read(text)).toEqual(justWords(SINGLE)));

  test.for(
    [
      '1. ',
      '1.',
      '1) ',
      '(1) ',
      '1 ',
      '1 - ',
      '1: ',
      '#1 ',
      '1.\t',
      '1\t',
      '1,',
      'a. ',
      'a) ',
      'A.',
      'a\t',
      'i. ',
      '(i) ',
    ].concat(['• ', '•', '- ', '-', '* ', '\uF0B7\t', '\uF0A7 ', 'o\t', '☐ ', '- [ ] ']),
  )('after the mark %j', (mark) => {
    const labels = (at: number) => ({ 1: String(at + 1), a: 'abcdef'[at], A: 'ABCDEF'[at], i: ROMAN[at] });
    const markAt = (at: number) => mark.replace(/[1aAi]/, (label) => labels(at)[label as 'a']!);
    expect(read(lines((word, _, at) => markAt(at) + word))).toEqual(justWords(WORDS));
    expect(read(lines((word, clue, at) => `${markAt(at)}${word}${mark === '1,' ? ',' : ' - '}${clue}`))).toEqual(
      withClues(),
    );
  });

  test('three words in a sentence, and words with a footnote', () => {
    expect(read('sun, moon, star and comet.')).toEqual(justWords(['sun', 'moon', 'star', 'comet']));
    expect(read(`${lines((word, _, at) => word + '*'.repeat(at % 2))}\n\n* harder`)).toEqual(justWords(WORDS, [8]));
  });

  const ODD = ['3D', '4th', '1984', 'T-shirt', 'a lot', 'e-mail', 'E. coli', '7 wonders', 'o’clock', 'x-ray', 'mix'];
  test.for(['', '. ', '.', ' '])('words that look marked survive, after numbering with %j', (stop) => {
    expect(read(ODD.map((word, at) => (stop ? `${at + 1}${stop}${word}` : word)).join('\n'))).toEqual(justWords(ODD));
  });

  test.for([
    ['name', 'game', 'same', 'came'],
    ['word', 'work', 'world', 'worm'],
    ['list', 'week', 'title', 'total', 'clue'],
    ['polar bear', 'seal', 'walrus', 'unit fraction', 'shopping list'],
    ['a lot', 'a bit', 'a few', 'a while'],
    ['1st', '2nd', '3rd', '4th'],
    ['1066', '1492', '1789', '1945'],
    ['well-known', 'part-time', 'mother-in-law', 'e-mail'],
    ['Peru', 'United States of America', 'Chad', 'New Zealand', 'St. Lucia'],
    ['Ada Lovelace', 'Alan Turing', 'Martin Luther King Jr.', 'Grace Hopper'],
    ['CAT', 'DOG', 'HEN'],
    ['cat', 'dog'],
  ])('%j is read as it stands', (words) => expect(read(words.join('\n'))).toEqual(justWords(words)));

  test("a contest's list gives its words", () => {
    expect(read(`6,10,10,EASY,${WORDS.join()}`)).toEqual(justWords(WORDS, [1]));
  });
});

describe('words with clues', () => {
  test.for([
    ' - ',
    ' – ',
    '—',
    '–',
    '- ',
    ': ',
    ':',
    ' = ',
    '=',
    ' -> ',
    '\t',
    '\t\t',
    ';',
    ' | ',
    ',',
    ', ',
    '   ',
    '\n',
  ])('divided by %j', (separator) => expect(read(lines((word, clue) => word + separator + clue))).toEqual(withClues()));

  test.for([' - ', ': ', '\t', ';', ','])('clue first, divided by %j', (separator) => {
    expect(read(lines((word, clue) => clue + separator + word))).toEqual(withClues());
  });

  test.for(
    Object.entries({
      quoted: CSV,
      'in brackets': lines((word, clue) => `${word} (${clue})`),
      'on labelled lines': lines((word, clue) => `Word: ${word}\nClue: ${clue}`, '\n\n'),
      'as questions and answers': lines((word, clue) => `Q: ${clue}\nA: ${word}`),
      'after a row of dots': lines((word, clue) => `${word.padEnd(16, '.')} ${clue}`),
      'with mixed separators': lines((word, clue, at) => word + [' - ', ': ', ' – '][at % 3] + clue),
      'with scores, dates and tags': lines(
        (word, clue, at) => `${at + 1}\t${word}\tn.\t${clue}\t${at}5%\t2024-05-0${at + 1}\tunit 3`,
      ),
      'with tabs that align': lines((word, clue) => `${word}${word.length > 5 ? '\t' : '\t\t'}${clue}`),
      'from a chat': lines((word, clue, at) => `${at + 1}. **${word}** (n.) – ${clue}`),
      'as cards on one line': lines((word, clue) => `${word}\t${clue}`, ';'),
    }),
  )('%s', ([, text]) => expect(read(text)).toEqual(withClues()));

  test('a clue may hold the separator, quotes, markup or a line end', () => {
    const clueOf = (text: string) => read(text).clues[0];
    const dashed = lines((word, clue) => `${word} - ${clue}`);
    expect(clueOf(`sun - a star - ours: hot\n${dashed}`)).toBe('a star - ours: hot');
    expect(clueOf(`a star - ours - sun\n${lines((word, clue) => `${clue} - ${word}`)}`)).toBe('a star - ours');
    expect(clueOf(`sun\t"Our" star, 12" wide\n${TABLE}`)).toBe('"Our" star, 12" wide');
    expect(read(`sun\t"open quote\n${TABLE}`).words).toEqual(['sun', ...WORDS]);
    expect(clueOf(`sun,"our\n""own"" star"\n${CSV}`)).toBe('our "own" star');
    expect(clueOf(`sun  we see it by ____\n${lines((word, clue) => `${word}  ${clue}`)}`)).toBe('we see it by ____');
    expect(clueOf(`sun\t<b>hot</b> &amp; big\n${TABLE}`)).toBe('<b>hot</b> &amp; big');
  });

  test.for(['\t', ' - ', ': ', ','])('a few may lack theirs, with %j', (separator) => {
    const { words, clues, doubt } = read(
      lines((word, clue, at) => (at % 3 ? word + separator + clue : at ? word + separator : word)),
    );
    expect([words, clues.map(Boolean), doubt]).toEqual([WORDS, [false, true, true, false, true, true], null]);
  });

  test.for([
    ['sol\tsun\nluna\tmoon', ['sol', 'luna']],
    ['el sol;sun\nla luna;moon', ['el sol', 'la luna']],
    ['H2O - water\nCO2 - carbon dioxide\nO2 - oxygen', ['H2O', 'CO2', 'O2']],
    ['Country - Capital\nPeru - Lima\nCuba - Havana', ['Peru', 'Cuba']],
    ['Unit 1,sun,our own star\nUnit 1,moon,goes round us\nUnit 1,mars,a red planet', ['sun', 'moon', 'mars']],
    ['sep=;\nsun,our own star\nmoon,goes round us', ['sun', 'moon']],
    ['sun\tour own star', ['sun']],
    ['12 x 12 = 144\n7 x 7 = 49', ['144', '49']],
    ['What warms us? sun\nWho? What has rings? Saturn\nRed? Mars', ['sun', 'Saturn', 'Mars']],
    ['sun\nOur own star.\n\nmoon\nIt goes round us.\n\nmars\nRed.', ['sun', 'moon', 'mars']],
    ['teacher: works in a school\nnurse: works on a ward\nbonus: extra pay', ['teacher', 'nurse', 'bonus']],
    ['six\t2 x 3\nten\t5 + 5', ['six', 'ten']],
  ] as const)('%j', ([text, words]) => {
    expect(read(text)).toMatchObject({ words, clues: words.map(() => expect.any(String)), doubt: null });
  });

  test('numbers may be the answers', () => {
    expect(read('1066 - the Normans land\n1492 - Columbus sets sail\n1789 - the Bastille falls').words).toEqual([
      '1066',
      '1492',
      '1789',
    ]);
  });

  test("Anki's settings, columns and HTML", () => {
    const notes = lines(
      (word, clue, at) =>
        `"k#${'qwerty'[at]}Zx"\tBasic\tSky\t<b>${word}</b>[sound:a.mp3]\t"<div class=""a"">${clue.replace(' ', '&nbsp;').replace(/ (?!.* )/, '<br>')}</div>"\tt${'qwerty'[at]}g`,
    );
    const settings = '#separator:tab\n#html:true\n#guid column:1\n#notetype column:2\n#deck column:3\n#tags column:6';
    expect(read(`${settings}\n${notes}`)).toEqual(withClues([1, 2, 3, 4, 5, 6]));
  });
});

describe('titles and headings', () => {
  const TITLES = [
    'Week 5 spelling words',
    'Spelling list:',
    'Unit 3: Space',
    'Year 4, week 2',
    'Vocabulario de la semana',
    '# Space',
    'Topic: Space',
    'Name: ________',
    'Learn these by Friday.',
    'Our Solar System\n',
    '4th grade spelling',
  ];
  test.for(TITLES)('%j is skipped, and reported', (title) => {
    expect(read(`${title}\n${LIST}`)).toEqual(justWords(WORDS, [1]));
    expect(read(`${title}\n${TABLE}`)).toEqual(withClues([1]));
    expect(read(`${title}\n${lines((word, clue) => `${word} - ${clue}`)}`)).toEqual(withClues([1]));
    expect(read(`${title}\n${WORDS.join(', ')}`)).toEqual(justWords(WORDS, [1]));
  });

  test.for(['Word', 'WORDS', 'Name', 'Palabra', 'Слово', 'Wörter'])('the heading %j', (heading) => {
    expect(read(`${heading}\n${LIST}`)).toEqual(justWords(WORDS, [1]));
  });

  test.for([
    'Word,Clue',
    'term,definition',
    'Front,Back',
    'Palabra,Pista',
    'Mot,Définition',
    'Слово,Подсказка',
    'Thing,Meaning',
    'Spelling words,Clue (optional)',
  ])('the headings %j, in either order', (headings) => {
    expect(read(`${headings}\n${CSV}`)).toEqual(withClues([1]));
    const reversed = lines((word, clue) => `"${clue}",${word}`);
    expect(read(`Space,\n,\n${headings.split(',').toReversed().join()}\n${reversed}`)).toEqual(withClues([1, 3]));
  });

  test('headings decide between columns that look alike', () => {
    expect(read('sep=;\nClue;Word\nsun;sol\nmoon;luna')).toMatchObject({
      words: ['sol', 'luna'],
      clues: ['sun', 'moon'],
      doubt: null,
    });
  });

  test('a table in Markdown', () => {
    expect(
      read(`| # | Word | Clue |\n|---|---|---|\n${lines((word, clue, at) => `| ${at + 1} | ${word} | ${clue} |`)}`),
    ).toEqual(withClues([1, 2]));
  });

  test('an underlined title, and a heading above several words to a line', () => {
    expect(read(`space\n=====\n${LIST}`)).toEqual(justWords(WORDS, [1, 2]));
    expect(read('Words\ncomet, orbit, black hole\ncrater, eclipse, galaxy')).toEqual(justWords(WORDS, [1]));
  });

  test('lead-ins, later headings, totals and remarks', () => {
    expect(read(`Spelling words: ${WORDS.join(', ')}`)).toEqual(justWords(WORDS, [1]));
    expect(read(`Space\n${lines((word, _, at) => `${at + 1}. ${word}`)}`)).toEqual(justWords(WORDS, [1]));
    expect(read(`${LIST}\n\nChallenge words:\nnebula\nThe test is on Friday.`)).toEqual(
      justWords([...WORDS, 'nebula'], [8, 10]),
    );
    expect(read(`Thing,Marks\n${lines((word) => `${word},5`)}\nTotal,30`)).toEqual(justWords(WORDS, [1, 8]));
  });

  test.for(['Bonus', 'Challenge word'])('%j brings in a word, and is none', (lead) => {
    expect(read(`${LIST}\n${lead}: nebula`)).toEqual(justWords([...WORDS, 'nebula'], [7]));
  });

  test("a crossword's directions in any language, and a web address", () => {
    const text = lines(
      (word, clue, at) => `${{ 0: 'По горизонтали\n', 3: 'Verticales\n' }[at] ?? ''}${word} - ${clue}`,
    );
    expect(read(text)).toEqual(withClues([1, 5]));
    expect(read(`${LIST}\nwww.example.org`)).toEqual(justWords(WORDS, [7]));
  });

  test('lines about the class, divided as words and clues are', () => {
    const colons = lines((word, clue) => `${word}: ${clue}`);
    expect(read(`Topic: Space\nTeacher: Ms Ito\n${colons}`)).toEqual(withClues([1, 2]));
    expect(read(`topic: space\nteacher: ms ito\n\n${colons}`)).toEqual(withClues([1, 2]));
    const numbered = lines((word, _, at) => `${at + 1}) ${word}`);
    expect(read(`Ms Ito - Owls\nSpring, first half\n\n${numbered}`)).toEqual(justWords(WORDS, [1, 2]));
  });

  test('the user overrules the importer, line by line', () => {
    expect(read(`Week 5\nWord\n${LIST}`, { keep: [2], skip: [3] })).toEqual(
      justWords(['Word', ...WORDS.slice(1)], [1, 3]),
    );
  });
});

describe('questions', () => {
  test.for([
    [`Space\n${LIST}`, 'Is line 1, "Space", a title?', WORDS],
    [`Outer Space\n${SINGLE.join('\n')}`, 'a title?', SINGLE],
    ['cat\ndog\nhen\n\nWild\nfox', 'Is line 5, "Wild", a heading?', ['cat', 'dog', 'hen', 'fox']],
    ['cell\nthe smallest unit of life\ntissue\norgan\nbone', 'a definition', ['cell', 'tissue', 'organ', 'bone']],
    ['sol, sun\nluna, moon\nmar, sea', 'Which are the words', ['sol', 'luna', 'mar']],
    ['#tags column:2\nour own star\tsun\ngoes round us\tmoon', 'Which are', ['sun', 'moon']],
    ['Planets\nMars\nVenus\nEarth', 'a title?', ['Mars', 'Venus', 'Earth']],
    [
      'Near: Mars, Venus, Earth\nFar: Saturn, Uranus, Neptune',
      'Which are',
      ['Mars', 'Venus', 'Earth', 'Saturn', 'Uranus', 'Neptune'],
    ],
    [
      'sun - the star at the\nvery centre\nmoon - goes round us\nmars - a red planet',
      'a definition',
      ['sun', 'moon', 'mars'],
    ],
    [
      'sun - the star that shines by\nday\nmoon - goes round us\nmars - a small red\nplanet',
      'The same goes for 1 more line',
      ['sun', 'moon', 'mars'],
    ],
    ['sun - our own star\nmars-red planet\nmoon - goes round us', 'a definition', ['sun', 'moon']],
    ['NEAR US\nMars\nVenus\n\nFAR AWAY\nSaturn\nUranus', 'a heading?', ['Mars', 'Venus', 'Saturn', 'Uranus']],
    [
      'Near\nMars - is red\nVenus - is hot\n\nFar\nSaturn - has rings\nUranus - is tilted',
      'a heading?',
      ['Mars', 'Venus', 'Saturn', 'Uranus'],
    ],
    ['Mars\nVenus\nSaturn\n\nGood luck!', 'a remark?', ['Mars', 'Venus', 'Saturn']],
    ['Frutas\nPera\nUva\nLimón', 'a title?', ['Pera', 'Uva', 'Limón']],
    ['sun\nour own star\nmars\na red planet', 'the spaces', ['sun', 'mars']],
    ['sun is our star\nmoon goes round us\nmars the red planet', 'the spaces', ['sun', 'moon', 'mars']],
    ['sun 10\nfull moon 20\nmars 5', 'the spaces', ['sun', 'full moon', 'mars']],
    ['sun moon mars\nstar comet orbit', 'the spaces', ['sun', 'moon', 'mars', 'star', 'comet', 'orbit']],
  ] as const)('%j', ([text, asked, words]) => {
    const { question } = readWords(text);
    expect(question?.text).toContain(asked);
    expect(read(text, question!.answers[0]!.choices)).toMatchObject({ words, doubt: null });
  });

  const piece = fc.constantFrom(
    ...SINGLE,
    'Word',
    'Clue',
    'Week 5',
    'Space',
    'is a thing of the sky',
    '1.',
    '7',
    'a',
    '•',
    '"',
    '#',
  );
  const separator = fc.constantFrom('\n', '\n', '\n', '\n\n', ' ', ',', '\t', ' - ', ':', ';');
  const anyText = fc.array(fc.tuple(piece, separator), { maxLength: 16 }).map((parts) => parts.flat().join(''));

  test('come to an end, and then every row has given a word or is reported', () => {
    fc.assert(
      fc.property(anyText, fc.nat(), (text, pick) => {
        let [choices, reading] = [{}, readWords(text)];
        for (let asked = 0; asked < 8 && reading.question; asked++) {
          choices = { ...choices, ...reading.question.answers[pick % reading.question.answers.length]!.choices };
          reading = readWords(text, choices);
        }
        expect(reading.question).toBeNull();
        const accounted = new Set([...reading.words, ...reading.skipped].map(({ line }) => line));
        expect(reading.rows.filter(({ line }) => !accounted.has(line))).toEqual([]);
      }),
      { seed: 26, numRuns: 400 },
    );
  });
});

describe('faults', () => {
  test('repeats and words that no grid can hold are reported at their lines', () => {
    const { entries, skipped } = readWords('an\u0303o\nano\nAÑO\nR&D\nשלום\nice-cream\nice cream');
    expect(entries.map(({ answer }) => answer)).toEqual(['AÑO', 'ANO', 'ICECREAM']);
    expect(skipped.map(({ line, kind }) => [line, kind])).toEqual([
      [3, 'repeat'],
      [4, 'fault'],
      [5, 'fault'],
      [7, 'repeat'],
    ]);
  });

  test.for([
    ['cat\na\uFFFDo', 'Line 2 has letters that cannot be read'],
    [Array.from({ length: 1001 }, (_, at) => `word${at}`).join('\n'), 'from 2 to 1,000 words, and there are 1,001'],
    ['cat\n'.repeat(10_001), 'over 10,000 lines'],
    ['ox,'.repeat(100_001), 'over 100,000 words and cells'],
    ['x'.repeat(1_000_001), 'over a million characters'],
  ])('refusal %#', ([text, cause]) => expect(readWords(text!).refusal).toContain(cause));

  test('a table that is edited by hand', () => {
    const rows = [
      [' cat ', ' '],
      ['', ''],
      ['', 'It barks'],
      ['Cat', 'again'],
    ].map(([text, clue]) => ({ text: text!, clue: clue! }));
    expect(checkEntries(rows)).toEqual({
      entries: [{ text: 'cat', answer: 'CAT', clue: null }],
      problems: [
        { row: 2, kind: 'fault', message: 'The clue "It barks" has no word.' },
        { row: 3, kind: 'repeat', message: '"Cat" repeats "cat".' },
      ],
    });
  });
});

test('a typed word that still holds its clue is a fault, and no answer', () => {
  const { entries, problems } = checkEntries([
    { text: 'cat - a pet', clue: '' },
    { text: 'Alsace - Lorraine', clue: 'A border land' },
    { text: 'sea-lion', clue: '' },
  ]);
  expect(entries.map(({ answer }) => answer)).toEqual(['ALSACELORRAINE', 'SEALION']);
  expect(problems).toEqual([{ row: 0, kind: 'fault', message: expect.stringContaining('a word and its clue') }]);
});
