// Word lists at the limits of the format, drawn from a vocabulary by a seed.
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { fail } from '../../../scripts/setup/run.mjs';
import { writeList } from '../support/lists.mjs';

export const MOST_WORDS = 1000;
const FEWEST_WORDS = 10;

function shuffled(words, seed) {
  const random = xoroshiro128plus(seed);
  const keyed = words.map((word) => ({ word, key: uniformInt(random, 0, 2 ** 30) }));
  return keyed.toSorted((a, b) => a.key - b.key).map(({ word }) => word);
}

/** Words run together, of 20 to 98 letters: longer than the bits of a machine's word. */
function longWords(words) {
  return Array.from({ length: 40 }, (_, index) =>
    words
      .slice(index * 20)
      .join('')
      .slice(0, 20 + 2 * index),
  );
}

/** Each next word is the one that could cross those before it in the fewest ways. */
function barelyCrossing(words) {
  const chosen = [];
  while (chosen.length < FEWEST_WORDS) {
    const letters = chosen.join('');
    const crossings = (word) => word.split('').reduce((count, letter) => count + letters.split(letter).length - 1, 0);
    const left = words.filter((word) => !chosen.includes(word));
    chosen.push(left.reduce((best, word) => (crossings(word) < crossings(best) ? word : best)));
  }
  return chosen;
}

/** Writes the lists into the folder. Each has a name, which describes it, and a path. */
export function generateLists(vocabulary, seed, folder) {
  const words = shuffled(
    [...new Set(vocabulary)].filter((word) => word.length > 2),
    seed,
  );
  if (words.length < MOST_WORDS) fail(`The lists hold ${words.length} different words, and ${MOST_WORDS} are needed.`);

  function write(kind, chosen, rows, columns, level) {
    const name = `${chosen.length}-${kind}-${rows}x${columns}-${level}`;
    const path = writeList(folder, name, { rows, columns, level, words: chosen });
    return { name: `${chosen.length} ${kind}, ${rows} × ${columns}, ${level}`, path };
  }

  const most = words.slice(0, MOST_WORDS);
  const short = words.filter((word) => word.length <= 4).slice(0, 200);
  return {
    usual: write('words', words.slice(0, 120), 10, 15, 'MAGAZINE'),
    swept: write('words', words.slice(0, 120), 10, 15, 'HARD'),
    crowded: write('words', most, 10, 15, 'EXTREME'),
    fullWindow: write('words', most, 55, 55, 'EXTREME'),
    largest: ['EASY', 'MEDIUM', 'HARD', 'EXTREME'].map((level) => write('words', most, 400, 400, level)),
    odd: [
      write('words', most, 4, 400, 'EXTREME'),
      write('words', most, 400, 4, 'MEDIUM'),
      write('short words', short, 4, 4, 'MAGAZINE'),
      write('long words', longWords(words), 100, 100, 'EXTREME'),
      write('words that barely cross', barelyCrossing(words), 10, 15, 'MAGAZINE'),
    ],
  };
}
