// The rules as docs/crozzle-rules.md gives them, in the plainest code. It shares none with the product.

const within = (count, { least, most }) => count >= least && count <= most;
const pointsOf = (letter, table) => table[letter.charCodeAt(0) - 65];

function wordsIn(lines, direction) {
  return lines.flatMap((text, line) =>
    Array.from(text.matchAll(/[A-Z]{2,}/g), ({ 0: word, index }) => {
      const cells = Array.from(word, (_, at) => (direction === 'across' ? [line, index + at] : [index + at, line]));
      return { word, direction, cells };
    }),
  );
}

function areWithin(distance, one, other) {
  const isNear = ([row, column], [y, x]) => Math.abs(row - y) <= distance && Math.abs(column - x) <= distance;
  return one !== other && one.cells.some((cell) => other.cells.some((its) => isNear(cell, its)));
}

function countGroups(words) {
  let groups = [];
  for (const word of words) {
    const joined = groups.filter((group) => group.some((other) => areWithin(0, word, other)));
    groups = [...groups.filter((group) => !joined.includes(group)), [word, ...joined.flat()]];
  }
  return groups.length;
}

/** The score, or null where a rule is broken. */
export function plainScore({ rules, rows, columns, words: list, ownPoints }, grid): number | null {
  if (grid.length > rows || grid.some((row) => row.length > columns)) return null;
  const byColumn = Array.from({ length: columns }, (_, column) => grid.map((row) => row[column] ?? ' ').join(''));
  const words = [...wordsIn(grid, 'across'), ...wordsIn(byColumn, 'down')];
  const letters = grid.flatMap((text, row) =>
    Array.from(text.matchAll(/\S/g), ({ 0: letter, index }) => {
      const holders = words.filter(({ cells }) => cells.some(([y, x]) => y === row && x === index));
      return { letter, holders: holders.length };
    }),
  );

  function obeys(one) {
    const standings = words.filter(({ word }) => word === one.word).length;
    const touches = words.some((other) => other.direction === one.direction && areWithin(1, one, other));
    return (
      list.includes(one.word) &&
      within(words.filter((other) => areWithin(0, one, other)).length, rules.crossings[one.direction]) &&
      (standings === 1 || within(standings, rules.repeats)) &&
      (rules.wordsMayTouch || !touches)
    );
  }

  const isValid =
    letters.length > 0 &&
    letters.every(({ holders }) => holders > 0) &&
    words.every(obeys) &&
    ['across', 'down'].every((way) =>
      within(words.filter(({ direction }) => direction === way).length, rules.words[way]),
    ) &&
    within(countGroups(words), rules.groups) &&
    within(rows, rules.rows) &&
    within(columns, rules.columns);
  const points = [
    ...words.map(({ word }) => (rules.wordPoints === 'own' ? (ownPoints[word] ?? 0) : rules.wordPoints)),
    ...letters.map(({ letter, holders }) => pointsOf(letter, holders === 2 ? rules.crossingPoints : rules.plainPoints)),
  ];
  return isValid ? points.reduce((sum, each) => sum + each, 0) : null;
}
