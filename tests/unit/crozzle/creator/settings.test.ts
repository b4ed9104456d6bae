// Settings come from one walk along a line, and are held here to a plain description of the word's surroundings.
import { expect, test } from 'vitest';
import { Expander } from '../../../../src-shared/crozzle/creator/beam/expander';
import { modelOf } from '../../../../src-shared/crozzle/creator/beam/model';
import { wordOfMove } from '../../../../src-shared/crozzle/creator/beam/tree';
import { LEVELS } from '../../../../src-shared/crozzle/rules/levels';
import { childrenOf, placesOf } from './children';
import { sampleAt } from './puzzles';

const expander = new Expander(sampleAt('EXTREME'), modelOf(LEVELS.EXTREME)!);

function oneWordChildren(path: number[], floor = -Infinity) {
  expander.floors.fill(floor);
  // Or a child that is found again would crowd its own niche.
  expander.kernel.forgetPass();
  return childrenOf(expander, path).filter(({ moves }) => moves.length === path.length + 1);
}

function* states() {
  for (let walk = 0; walk < 8; walk++) {
    for (let children = oneWordChildren([]); children.length > 0;) {
      const { moves } = children[(37 * walk + 11) % children.length];
      children = oneWordChildren(moves);
      yield { path: moves, children };
    }
  }
}

/** The last word, and the word that each of its letters crosses. */
function crossingsOf(moves: number[]) {
  const owners = new Map(moves.slice(0, -1).flatMap((move) => placesOf(expander, move).map((at) => [at.join(), move])));
  const crossed = placesOf(expander, moves.at(-1)!).map((at) => owners.get(at.join()));
  return [moves.at(-1), ...crossed].map((move) => move && expander.words[wordOfMove(move)]).join();
}

test('children of one setting have the same word, and cross the same words with the same letters', () => {
  const described = new Map<number, string>();
  let repeats = 0;
  for (const { children } of states()) {
    for (const { setting, moves } of children) {
      if (!described.has(setting)) described.set(setting, crossingsOf(moves));
      else repeats++;
      expect(crossingsOf(moves)).toBe(described.get(setting));
    }
  }
  expect(described.size).toBeGreaterThan(500);
  expect(repeats).toBeGreaterThan(500);
});

test("a word's setting does not depend on which other words of its line are looked at", () => {
  let compared = 0;
  for (const { path, children } of states()) {
    const settings = new Map(children.map(({ moves, setting }) => [moves.at(-1), setting]));
    const fifthKey = children.map(({ key }) => key).sort((a, b) => b - a)[4] ?? Infinity;
    for (const { moves, setting } of oneWordChildren(path, fifthKey)) {
      expect(setting).toBe(settings.get(moves.at(-1)));
      compared++;
    }
  }
  expect(compared).toBeGreaterThan(100);
});
