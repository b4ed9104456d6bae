import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { GameHost } from '../../../src-main/app/forms/games/host';
import type { NightMove } from '../../../src-shared/game-night/moves';
import { gameNight, type NightState } from '../../../src-shared/game-night/night';
import type { Game } from '../../../src-shared/games/game';
import {
  afterMove,
  afterOption,
  afterReset,
  afterStart,
  firstLedger,
  recordOf,
  type Ledger,
} from '../../../src-shared/games/ledger';
import { war } from '../../../src-shared/war/war';
import { after, findNight, sitDown, type Plan } from '../../support/game-night-plans';
import { scratchFile } from '../../support/scratch';

type Night = Ledger<NightState>;

const IN_TWO = findNight(['card-shark', 50, 'triple'], ['shut-the-box', 150, 'double']);
const IN_THREE = findNight(
  ['shut-the-box', 50, 'double'],
  ['shut-the-box', 100, 'double'],
  ['shut-the-box', 100, 'double'],
);
const NEW = firstLedger(gameNight, 999);

const start = (ledger: Night, { gameNumber }: Plan) => afterStart(gameNight, ledger, gameNumber);
const make = (ledger: Night, moves: NightMove[]) =>
  moves.reduce((at, move) => afterMove(gameNight, at, after(at.state, move)), ledger);
const play = (ledger: Night, plan: Plan) => make(start(ledger, plan), plan.moves);
const coach = (ledger: Night, isOn: boolean) => afterOption(gameNight, ledger, 'coach', isOn);

function totals<State>(game: Game<State, never, unknown>, ledger: Ledger<State>) {
  return Object.fromEntries(recordOf(game, ledger).statistics.map(([label, ...counts]) => [label, counts]));
}
const rentAndBest = (ledger: Night) => [totals(gameNight, ledger)['Nights that made the rent'], ledger.best?.score];

describe('Game Night', () => {
  test('the best is the fewest rounds to the rent', () => {
    expect(rentAndBest(play(NEW, IN_THREE))).toEqual([[1, 0, 0], 3]);
    expect(rentAndBest(play(play(NEW, IN_THREE), IN_TWO))).toEqual([[2, 0, 0], 2]);
    expect(recordOf(gameNight, play(play(NEW, IN_TWO), IN_THREE)).best).toBe(
      `Fewest rounds to the rent: 2 (game ${IN_TWO.gameNumber})`,
    );
    expect(play(NEW, findNight(['card-shark', 50, 'nothing'])).best).toBeNull();
  });

  test('a replay is counted apart in every total, however many games lie between', () => {
    const honest = play(play(NEW, IN_TWO), IN_THREE);
    const replayed = play(play(honest, IN_TWO), IN_TWO);
    expect(rentAndBest(replayed)).toEqual([[2, 2, 0], 2]);
    expect(replayed.counts.regular).toEqual(honest.counts.regular);
  });

  test('a look at the first card makes the next try a replay, also after a reset', () => {
    const peeked = make(start(NEW, IN_TWO), sitDown('card-shark', 1));
    expect(rentAndBest(play(peeked, IN_TWO))).toEqual([[0, 1, 0], undefined]);
    expect(rentAndBest(play(afterReset(peeked), IN_TWO))).toEqual([[0, 1, 0], undefined]);
  });

  test('a night in which nothing was dealt is neither abandoned nor used up', () => {
    const ledger = play(make(start(NEW, IN_TWO), IN_TWO.moves.slice(0, 2)), IN_TWO);
    expect(rentAndBest(ledger)).toEqual([[1, 0, 0], 2]);
    expect(totals(gameNight, ledger)['Nights abandoned']).toEqual([0, 0, 0]);
  });

  test.each([0, 5, IN_TWO.moves.length - 1])(
    'a glance at the coach after %i moves makes it a coached night',
    (moves) => {
      const glanced = coach(coach(make(start(NEW, IN_TWO), IN_TWO.moves.slice(0, moves)), true), false);
      expect(rentAndBest(make(afterReset(glanced), IN_TWO.moves.slice(moves)))).toEqual([[0, 0, 1], undefined]);
    },
  );

  test('calling the coach in a lost round does not take the night off the regular record', () => {
    const lost = findNight(['card-shark', 50, 'nothing']);
    const called = coach(coach(coach(make(start(NEW, lost), lost.moves.slice(0, -1)), true), false), true);
    const turned = { 'Nights that turned to the coach': [1, 0, 0] };
    expect(totals(gameNight, make(called, lost.moves.slice(-1)))).toMatchObject({
      ...turned,
      'Nights that emptied the purse': [0, 0, 1],
    });
    expect(totals(gameNight, start(called, IN_TWO))).toMatchObject({ ...turned, 'Nights abandoned': [0, 0, 1] });
    expect(coach(NEW, true).counts).toEqual(NEW.counts);
  });

  test('a coach that is left on coaches the next night, but not one that is over', () => {
    const won = coach(play(NEW, IN_THREE), true);
    expect(won.footing).toBe('regular');
    const coached = play(won, IN_TWO);
    expect(rentAndBest(coached)).toEqual([[1, 0, 1], 3]);
    expect(rentAndBest(play(coach(coached, false), IN_TWO))).toEqual([[1, 1, 1], 3]);
    expect(start(coach(coached, false), { gameNumber: 998, moves: [] }).footing).toBe('regular');
  });

  test('starting anew in an all-in round counts the night and the round as abandoned, and the stake as lost', () => {
    const ledger = start(make(NEW, [...sitDown('shut-the-box', 50), { type: 'roll' }]), IN_TWO);
    expect(Object.entries(totals(gameNight, ledger)).filter(([, counts]) => counts.some(Boolean))).toEqual([
      ['Nights abandoned', [1, 0, 0]],
      ['Shut the Box: rounds', [1, 0, 0]],
      ['Shut the Box: abandoned', [1, 0, 0]],
      ['Shut the Box: gil staked', [50, 0, 0]],
    ]);
  });

  test('giving up on a result does not count its round twice', () => {
    const plan = findNight(['card-shark', 10, 'nothing']);
    expect(totals(gameNight, start(play(NEW, plan), IN_TWO))).toMatchObject({
      'Nights abandoned': [1, 0, 0],
      'Card Shark: rounds': [1, 0, 0],
      'Card Shark: abandoned': [0, 0, 0],
    });
  });
});

test('War counts replayed and abandoned games apart, and takes its best from neither', () => {
  const leadOf = (gameNumber: number) => {
    const { player, computer } = war.view({ ...war.start(gameNumber), handsDealt: 26 }).wins;
    return player - computer;
  };
  const numbers = Array.from({ length: 200 }, (_, place) => place + 1);
  const [narrow, wide, widest] = [2, 6, 8].map((lead) => numbers.find((number) => leadOf(number) === lead)!);
  let ledger = firstLedger(war, 999);
  for (const [gameNumber, hands] of [
    [wide, 26],
    [narrow, 26],
    [widest, 25],
    [widest, 26],
  ]) {
    ledger = afterStart(war, ledger, gameNumber);
    for (let handsDealt = 1; handsDealt <= hands; handsDealt++)
      ledger = afterMove(war, ledger, { ...ledger.state, handsDealt });
  }
  expect(totals(war, ledger)).toMatchObject({ 'Games won': [2, 1], 'Games abandoned': [1, 0] });
  expect(ledger.best).toEqual({ score: 6, gameNumber: wide });
});

describe('a file of version 1', () => {
  const COUNTS = { 'nights.rent': 3, 'nights.ruin': 4, 'card-shark.rounds': 9, 'shut-the-box.returned': 812 };
  const { gameNumber, moves } = IN_TWO;

  function opened(made: number, counts: object, options: string[] = []) {
    const state = moves.slice(0, made).reduce(after, gameNight.start(gameNumber));
    const path = scratchFile(
      'game-night.json',
      JSON.stringify({ version: 1, data: { gameNumber, state, counts, options } }),
    );
    return { host: new GameHost(gameNight, path), state, saved: () => JSON.parse(readFileSync(path, 'utf8')) };
  }

  test('keeps its night, its statistics and its options', async () => {
    const { host, state, saved } = opened(5, COUNTS, ['coach']);
    await host.setOption('coach', true);
    expect(saved()).toEqual({
      version: 2,
      data: {
        gameNumber,
        state,
        footing: 'coached',
        options: ['coach'],
        counts: { regular: COUNTS, replayed: {}, coached: {} },
        best: null,
        played: [gameNumber],
      },
    });
  });

  test('has a night that counts as before, but may have been a replay and so sets no best', async () => {
    const { host, saved } = opened(5, COUNTS);
    await Promise.all(moves.slice(5).map((move) => host.play(move)));
    expect(saved().data).toMatchObject({ counts: { regular: { 'nights.rent': 4 } }, best: null });
  });

  test('gains automatic moves only where nothing was ever played', () => {
    const optionsOf = (made: number, counts: object) => opened(made, counts).host.options;
    expect([optionsOf(0, {}), optionsOf(0, COUNTS), optionsOf(5, {})]).toEqual([['auto-play'], [], []]);
  });
});
