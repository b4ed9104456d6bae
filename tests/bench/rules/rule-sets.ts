// Rule sets that some grid is known to meet, because they are read off that grid.
import { layOut, groupsOf, isCrossing, runsTouching, standingsOf } from '../../../src-shared/crozzle/judging/layout';
import { BASIC_RULES, LEVELS } from '../../../src-shared/crozzle/rules/levels';
import { range } from '../../../src-shared/crozzle/rules/rules';

const FALLING = LEVELS.HARD.plainPoints.toReversed();
const SCORINGS = [
  ...Object.values(LEVELS).map(({ wordPoints, plainPoints, crossingPoints }) => ({
    wordPoints,
    plainPoints,
    crossingPoints,
  })),
  { wordPoints: 'own', plainPoints: BASIC_RULES.plainPoints, crossingPoints: LEVELS.EXTREME.crossingPoints },
  { wordPoints: 0, plainPoints: FALLING, crossingPoints: LEVELS.EASY.plainPoints },
];

/**
 * A puzzle that the grid solves. With a `slack` of 0 every range is as narrow as the grid allows; otherwise each end
 * moves out by up to so much. The points are drawn apart from the limits, so they may pull the other way.
 */
export function puzzleReadOff({ rows, columns, words }, cells, slack, below) {
  const layout = layOut(cells);
  const around = (counts) =>
    counts.length === 0
      ? range(0)
      : range(Math.max(0, Math.min(...counts) - below(slack + 1)), Math.max(...counts) + below(slack + 1));
  const byDirection = (count) => {
    const of = (way) => around(count(layout.runs.filter(({ word }) => word.direction === way)));
    return { across: of('across'), down: of('down') };
  };
  const standings = Array.from(standingsOf(layout.runs.map(({ word }) => word)).values(), ({ length }) => length);
  const repeats = standings.filter((count) => count > 1);
  const rules = {
    ...BASIC_RULES,
    ...SCORINGS[below(SCORINGS.length)],
    crossings: byDirection((runs) => runs.map(({ letters }) => letters.filter(isCrossing).length)),
    words: byDirection((runs) => [runs.length]),
    groups: around([groupsOf(layout.runs).length]),
    repeats: repeats.length > 0 ? around(repeats) : BASIC_RULES.repeats,
    wordsMayTouch: layout.runs.some((run) => runsTouching(run, layout).size > 0),
  };
  return { rows, columns, words, rules, ownPoints: Object.fromEntries(words.map((word) => [word, below(40)])) };
}
