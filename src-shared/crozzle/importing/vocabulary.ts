// The words that give away a heading or a title, in the languages that the importer knows.

/** What a heading says of its column. A `side` may hold either words or clues. */
export type Role = 'word' | 'clue' | 'side' | 'extra';

/** In lower case, without accents or punctuation. */
function plain(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/[^\p{L}\d#]+/gu, ' ')
    .trim();
}

function setOf(list: string): ReadonlySet<string> {
  return new Set(list.split(',').map(plain));
}

/** They name a whole list, so any short line that has one is a title. */
const LISTS = `words, spelling, spellings, vocabulary, vocab, wordlist, keywords, terms, glossary, worksheet, palabras,
  vocabulario, ortografía, mots, vocabulaire, dictée, Wörter, Wortliste, Wortschatz, Vokabeln, Lernwörter, parole,
  vocaboli, palavras, woorden, woordenlijst, słowa, słówka, słownictwo, glosor, kelimeler, sözcükler, слова, словарь,
  λέξεις`;
const LIST_NAMES = setOf(LISTS);

/** What lists are often about. They may head a column, and they may be words. */
const SUBJECTS = `animal, animals, fruit, fruits, food, foods, colour, colours, color, colors, country, countries, capital,
  capitals, city, cities, state, states, element, elements, planet, planets, student, students, pupil, pupils, item,
  items, nouns, verbs, adjectives, fact, facts, habitat, symbol, synonym, antonym, opposite, last name, surname,
  animales, frutas, colores, países, animaux, couleurs, Tiere, Farben, Länder, animali, colori, animais, dieren,
  zwierzęta, owoce, hayvanlar, meyveler, животные, фрукты, страны`;
const SUBJECT_NAMES = setOf(SUBJECTS);

const HEADINGS: readonly (readonly [Role, ReadonlySet<string>])[] = [
  [
    'word',
    setOf(`${LISTS}, word, term, answer, answers, solution, entry, keyword, key word, key term, headword, name, names,
      first name, word list, spelling word, spelling words, vocabulary word, vocab word, phrase, palabra, término,
      respuesta, nombre, mot, terme, réponse, nom, Wort, Begriff, Antwort, Lösung, Lösungswort, Vokabel, parola,
      termine, risposta, nome, palavra, termo, resposta, woord, antwoord, begrip, słowo, hasło, wyraz, slovo, ord,
      svar, sana, szó, cuvânt, kelime, sözcük, cevap, terim, слово, термин, термін, ответ, відповідь, λέξη, 単語, 单词,
      词语, 단어`),
  ],
  [
    'clue',
    setOf(`clue, clues, hint, hints, definition, definitions, def, meaning, meanings, description, question, questions,
      translation, explanation, prompt, pista, pistas, definición, significado, descripción, pregunta, traducción,
      indice, sens, traduction, Hinweis, Bedeutung, Erklärung, Beschreibung, Frage, Übersetzung, definizione, indizio,
      significato, domanda, traduzione, dica, definição, pergunta, tradução, omschrijving, betekenis, definitie,
      aanwijzing, vraag, vertaling, definicja, podpowiedź, znaczenie, opis, pytanie, nápověda, význam, ledtråd,
      förklaring, forklaring, vihje, meghatározás, definiție, ipucu, tanım, anlam, anlamı, soru, açıklama, подсказка,
      определение, значение, вопрос, описание, перевод, підказка, визначення, ορισμός, 意味, ヒント, 释义, 提示, 뜻`),
  ],
  [
    'side',
    setOf(`${SUBJECTS}, front, back, English, Spanish, French, German, Italian, Portuguese, Russian, Latin, español, inglés, français,
      anglais, Deutsch, Englisch, italiano, inglese, português, русский, английский`),
  ],
  [
    'extra',
    setOf(`#, no, nr, n, num, number, id, index, score, scores, marks, points, pts, rank, count, frequency, length, letters,
      level, difficulty, category, topic, type, group, unit, week, lesson, date, tag, tags, deck, note, notes, remarks,
      comment, comments, example, sentence, example sentence, part of speech, pos, pronunciation, número, puntos,
      ejemplo, exemple, Nummer, Punkte, Beispiel, номер, баллы, пример`),
  ],
];

/** With a number, as in "Week 5", they make a title. */
const DIVISIONS = setOf(`week, wk, unit, lesson, chapter, list, grade, year, term, level, set, group, part, page, class,
  module, test, semana, unidad, lección, tema, lista, semaine, unité, leçon, liste, Woche, Lektion, Kapitel, Klasse,
  settimana, lezione, hafta, ünite, неделя, урок, класс`);

/** Alone, or before a colon, they label a worksheet's blanks and parts. */
const LABELS = setOf(`name, date, class, teacher, title, topic, theme, subject, instructions, directions, across, down,
  total, nombre, fecha, tema, nom, Datum, Thema, тема`);

/** Before a colon, they bring in a few more words. */
const ADDITIONS = setOf('bonus, challenge, extra, extras, extension, review, revision, tricky, optional');

const DIRECTIONS = setOf(`across, down, horizontal, vertical, horizontales, verticales, horizontais, verticais,
  horizontalement, verticalement, waagerecht, waagrecht, senkrecht, orizzontali, verticali, horizontaal, verticaal,
  poziomo, pionowo, soldan sağa, yukarıdan aşağıya, по горизонтали, по вертикали, οριζόντια, κάθετα`);

const NOTE_SHEETS = setOf('read me, readme, notes, instructions, about, cover, info');

/** Few lists of words have these, and few definitions lack them. */
const JOINING_WORDS = setOf(`the, and, for, that, with, from, which, who, you, are, has, used, its, que, los, las, una,
  del, con, para, les, des, une, qui, pour, dans, der, die, das, ein, eine, und, mit, che, het, een, van, для, или`);

/** Also for "Clue (optional)" and "Word/Phrase". */
export function roleOf(heading: string): Role | null {
  const name = plain(heading.slice(0, 60).replace(/[(/].*/, ''));
  return HEADINGS.find(([, names]) => names.has(name))?.[0] ?? null;
}

export function namesAList(text: string): boolean {
  return LIST_NAMES.has(plain(text));
}

/** As "Week 5", "My spelling words" and "Word list" do. */
export function soundsLikeTitle(text: string): boolean {
  const name = plain(text.slice(0, 200));
  const words = name.replace(/(?<=\p{L})(?=\d)/gu, ' ').split(' ');
  const isNumbered = (word: string, at: number): boolean => DIVISIONS.has(word) && /^\d/.test(words[at + 1] ?? '');
  if (words.length < 2 || words.length > 10) return false;
  return words.some(isNumbered) || words.some((word) => LIST_NAMES.has(word)) || /\bword (list|bank)\b/.test(name);
}

/** Too weak a sign to go by alone: "Animals", "My list", "Science Crossword". */
export function hintsAtTitle(text: string): boolean {
  const name = plain(text);
  return SUBJECT_NAMES.has(name) || /\bcrossword\b|\bhomework\b|. (?:list|puzzle|quiz|test|class)$/.test(name);
}

export function isLabel(text: string): boolean {
  return LABELS.has(plain(text));
}

export function namesAdditions(text: string): boolean {
  return ADDITIONS.has(plain(text).replace(/ words?$/, ''));
}

export function namesADirection(text: string): boolean {
  return DIRECTIONS.has(plain(text));
}

export function namesNotes(sheet: string): boolean {
  return NOTE_SHEETS.has(plain(sheet));
}

export function isJoiningWord(word: string): boolean {
  return word.length <= 2 || JOINING_WORDS.has(plain(word));
}
