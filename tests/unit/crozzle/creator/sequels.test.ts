// What a state's children were worth, remembered for later states whose new words have the same setting.
import { expect, test } from 'vitest';
import { runPasses } from '../../../../scripts/fit/beam/passes';
import { Expander } from '../../../../src-shared/crozzle/creator/beam/expander';
import { modelOf } from '../../../../src-shared/crozzle/creator/beam/model';
import { wordOfMove } from '../../../../src-shared/crozzle/creator/beam/tree';
import { LEVELS } from '../../../../src-shared/crozzle/rules/levels';
import { childrenOf, placesOf } from './children';
import { sampleAt } from './puzzles';

const MODEL = modelOf(LEVELS.EXTREME)!;
const WORDS = ['PLUMBING', 'PEAR', 'RICH', 'GOAT', 'MAY'];
/** A parent that lay so far ahead leaves its child only the words that cross the new one. */
const FAR_AHEAD = 1000;

const bonusOf = ({ key, plainKey }: { key: number; plainKey: number }) => key - plainKey;

function setUp() {
  const expander = new Expander({ rules: LEVELS.EXTREME, rows: 12, columns: 12, words: WORDS }, MODEL);
  /** Lays each word so that its first letter crosses. */
  const stateOf = (...words: string[]) => {
    expander.floors.fill(-Infinity);
    let state = { moves: [] as number[], key: 0, plainKey: 0, setting: 0 };
    for (const word of words) {
      const { moves } = state;
      const taken = new Set(moves.flatMap((move) => placesOf(expander, move)).map(String));
      const isWanted = (move: number) =>
        expander.words[wordOfMove(move)] === word &&
        (taken.size === 0 || taken.has(String(placesOf(expander, move)[0])));
      state = childrenOf(expander, moves).find((child) => child.moves.slice(moves.length).every(isWanted))!;
    }
    return state;
  };
  /** Expands PEAR's state at its cut, with the floors so far below its best child. */
  const teach = (lead: number, parentLead = FAR_AHEAD) => {
    const child = stateOf('PLUMBING', 'PEAR', 'RICH');
    const { moves, setting, plainKey } = stateOf('PLUMBING', 'PEAR');
    expander.floors.fill(child.key - lead)[0] = plainKey;
    // Or the same child, found again and again, would crowd its own niche.
    expander.kernel.forgetPass();
    childrenOf(expander, moves, parentLead);
    expander.kernel.learnSequel(setting, 0);
  };
  return { stateOf, teach };
}

test('a word that led to good children gets a higher key next time, and one that led to none a lower', () => {
  const [untried, fruitful, barren] = [[], [25, 25], [-100]].map((leads) => {
    const { stateOf, teach } = setUp();
    for (const lead of leads) teach(lead);
    return stateOf('PLUMBING', 'PEAR');
  });
  expect(fruitful.key).toBeGreaterThan(untried.key + 1);
  expect(bonusOf(barren)).toBeLessThan(-1);
  expect([fruitful.plainKey, barren.plainKey]).toEqual([untried.plainKey, untried.plainKey]);
});

test('the bonus settles at its part of the step to the best child', () => {
  const { stateOf, teach } = setUp();
  for (let lesson = 0; lesson < 40; lesson++) teach(20);
  expect(bonusOf(stateOf('PLUMBING', 'PEAR'))).toBeCloseTo(MODEL.partOfSequel * 20, 0);
});

test('a lesson holds beside a distant word, but not where the room has changed, nor for another word', () => {
  const { stateOf, teach } = setUp();
  const untried = bonusOf(stateOf('PLUMBING', 'PEAR'));
  teach(-100);
  const bonusAfter = (...words: string[]) => bonusOf(stateOf('PLUMBING', ...words));
  expect(bonusAfter('GOAT', 'PEAR')).toBeCloseTo(bonusAfter('PEAR'));
  expect(bonusAfter('MAY', 'PEAR')).toBeCloseTo(untried);
  expect(bonusAfter('GOAT')).toBeCloseTo(untried);
});

test.each([
  ['tried its older words too', 25, -Infinity],
  ['had no floors', Infinity, FAR_AHEAD],
])('a state that %s teaches nothing', (_, lead, parentLead) => {
  const { stateOf, teach } = setUp();
  const before = stateOf('PLUMBING', 'PEAR').key;
  teach(lead, parentLead);
  expect(stateOf('PLUMBING', 'PEAR').key).toBe(before);
});

test('a pass learns sequels both ways', () => {
  const { expander } = runPasses(sampleAt('EXTREME'), MODEL, 1, 200);
  expander.floors.fill(-Infinity);
  const pairs = childrenOf(expander, []).flatMap(({ moves }) => childrenOf(expander, moves));
  const best = pairs.sort((a, b) => b.key - a.key).slice(0, 50);
  const bonuses = best.flatMap(({ moves }) => childrenOf(expander, moves)).map(bonusOf);
  expect(Math.max(...bonuses)).toBeGreaterThan(10);
  expect(Math.min(...bonuses)).toBeLessThan(-3);
});
