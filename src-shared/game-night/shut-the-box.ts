import { uniformInt } from 'pure-rand/distribution/uniformInt';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { DIE_FACES, TILE_COUNT } from './rules';
import type { Roll, ShutTheBoxView, Tiles } from './view';

export interface ShutTheBoxRound {
  readonly game: 'shut-the-box';
  /** Every roll that the round could need: one for each tile. */
  readonly dice: readonly Roll[];
  readonly rolls: number;
  /** The tiles turned down after each roll. */
  readonly turned: readonly Tiles[];
}

export const ALL_TILES: Tiles = Array.from({ length: TILE_COUNT }, (_, place) => place + 1);

/** What a roll allows while every tile is up. */
export function choicesOf([first, second]: Roll): Tiles[] {
  if (first === second) return [[first + second], [first]];
  const [low, high] = [Math.min(first, second), Math.max(first, second)];
  return [[low + high], [low], [high], [low, high]];
}

export function sameTiles(some: Tiles, others: Tiles): boolean {
  return some.length === others.length && some.every((tile) => others.includes(tile));
}

export function drawDice(rng: RandomGenerator): ShutTheBoxRound {
  const die = (): number => uniformInt(rng, 1, DIE_FACES);
  return { game: 'shut-the-box', dice: ALL_TILES.map(() => [die(), die()]), rolls: 0, turned: [] };
}

export function viewBox({ game, dice, rolls, turned }: ShutTheBoxRound): ShutTheBoxView {
  const down = turned.flat();
  const up = ALL_TILES.filter((tile) => !down.includes(tile));
  const latest = dice[rolls - 1] ?? null;
  const offered = latest && rolls > turned.length ? choicesOf(latest) : [];
  const choices = offered.filter((tiles) => tiles.every((tile) => up.includes(tile)));
  return { game, up, dice: latest, rolls, choices, score: up.length };
}

export function canRoll({ rolls, turned }: ShutTheBoxRound): boolean {
  return rolls === turned.length && turned.flat().length < TILE_COUNT;
}
