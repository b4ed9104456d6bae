// Cases that nothing was tuned on, drawn by a seed from the words of real lists.
//
// A case has a name and a task. It may also have its own `seconds`, a `stopAt`, a `through: 'window'`, and `against`:
// another case or a known score, of which it must reach `least`.
import { source } from './source.mjs';

const { drawn, judge, LEVELS, randomFrom, runAlone, startOf } = source;

function drawRules(below) {
  const pick = (...choices) => choices[below(choices.length)];
  const table = (most) =>
    Array.from({ length: 26 }, () => (most === 0 ? 0 : 1 + Math.floor(most ** (below(101) / 100))));
  const plainPoints = table(pick(0, 0, 3, 20));
  const range = (least, most) => ({ least, most });
  const crossings = range(1, pick(Infinity, Infinity, Infinity, 2, 3));
  return {
    ...LEVELS.HARD,
    name: null,
    wordPoints: pick(1, 5, 30, 200),
    plainPoints,
    crossingPoints: pick(plainPoints, table(10), table(100)),
    crossings: { across: crossings, down: crossings },
    groups: range(1, pick(1, 3, Infinity)),
  };
}

/** By group. Each is a function, so that only those that are asked for are drawn. */
export function generatedCases(vocabulary, seed, seconds) {
  function maker(group) {
    const below = randomFrom(100 * seed + group);
    function caseOf(level, rows, columns, count) {
      const fitting = vocabulary.filter(({ length }) => length <= Math.max(rows, columns));
      const puzzle = { rules: LEVELS[level], rows, columns, words: drawn(fitting, count, below) };
      return { name: `${level}, ${rows} × ${columns}, ${count} words`, task: { puzzle } };
    }
    return { below, caseOf, usual: (level) => caseOf(level, 10, 15, 130) };
  }
  const levels = Object.keys(LEVELS);
  const renamed = (one, more, change) => ({ ...one, ...change, name: `${one.name}, ${more}` });

  return {
    levels: () => levels.map(maker(1).usual),
    times: () =>
      ['HARD', 'MAGAZINE']
        .map(maker(2).usual)
        .flatMap((one) => [1, 3, 10].map((time) => renamed(one, `${time} s`, { seconds: time }))),
    sizes() {
      const { caseOf } = maker(3);
      const shapes = [
        [4, 4, 10],
        [8, 8, 40],
        [20, 24, 250],
        [8, 300, 600],
        [70, 70, 1000],
        [400, 400, 1000],
      ];
      return shapes.flatMap((shape) => ['HARD', 'EXTREME'].map((level) => caseOf(level, ...shape)));
    },
    rules() {
      const { below, caseOf } = maker(4);
      return Array.from({ length: 12 }, (_, number) => {
        const side = 10 + 4 * (number % 4);
        const { puzzle } = caseOf('HARD', side, side + 3, 12 * side).task;
        return {
          name: `Rule set ${number + 1}, ${side} × ${side + 3}`,
          task: { puzzle: { ...puzzle, rules: drawRules(below) } },
        };
      });
    },
    starts() {
      const { below, usual } = maker(5);
      return levels.map(usual).flatMap((one) => {
        const { puzzle } = one.task;
        const { words } = judge(puzzle, runAlone(one.task, { search: 'anneal', seconds: 0.05, seed }));
        const locked = drawn(words, 3, below);
        const start = startOf(locked);
        return [
          renamed(one, 'from three words', { task: { puzzle, start }, against: one, least: 0.99 }),
          renamed(one, 'three words locked', { task: { puzzle, start, locked } }),
        ];
      });
    },
    stop() {
      const { caseOf, usual } = maker(6);
      const cases = [
        ...['EASY', 'HARD', 'MAGAZINE'].map(usual),
        caseOf('HARD', 30, 30, 400),
        caseOf('EXTREME', 70, 70, 1000),
      ];
      return cases.map((one) =>
        renamed(one, 'stopped at a third', { seconds: 3 * seconds, stopAt: seconds, against: one, least: 0.97 }),
      );
    },
    window() {
      const { caseOf, usual } = maker(7);
      return [usual('MAGAZINE'), caseOf('HARD', 16, 90, 400), caseOf('EXTREME', 400, 400, 1000)].map((one) =>
        renamed(one, 'in the window', { through: 'window', against: one, least: 0.97 }),
      );
    },
    settling() {
      const { below, caseOf } = maker(8);
      return Array.from({ length: 100 }, (_, number) => ({
        ...caseOf(levels[number % levels.length], 4 + below(4), 4 + below(4), 10 + below(16)),
        against: 'a full run',
        least: 1,
      }));
    },
  };
}
