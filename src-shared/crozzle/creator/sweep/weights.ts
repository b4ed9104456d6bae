// The names of the sweep's weights, and the fitted sets of them in weights/, which `npm run fit` writes.
//
// To add a feature of words or patterns, add it to its enum and its method in supply.ts. To add a table, add it to
// layout.ts and here, and read it in kernel/sweep/evaluation.ts. Give it zeros in weights/, and then fit.
import { LEVELS } from '../../rules/levels';
import type { Rules, Scoring } from '../../rules/rules';
import { readWeights, type Tables } from '../weight-tables';
import * as layout from './layout';
import { PatternFeature, WordFeature } from './supply';
import anyCrossings from './weights/any-crossings.json';
import twoCrossings from './weights/two-crossings.json';

/** A word's value fades towards the end of the grid, as a sum of these powers of the part that is left. */
export const FADES = [0.5, 1, 2];

function membersOf(enumeration: object): string[] {
  return Object.values(enumeration).filter((member) => typeof member === 'string');
}

/** Classes of numbers, each named by its least. */
function counting(length: number, from = 0, step = 1): string[] {
  return Array.from({ length }, (_, at) => `${from + at * step}${at === length - 1 ? '+' : ''}`);
}

const shape = membersOf(layout.Shape);
const status = membersOf(layout.Status);
const column = ['ThisColumn', 'NextColumn', 'ThirdColumn'];

/** In the order of layout.ts. */
export const TABLES = {
  threeShapes: { above: shape, row: shape, below: shape },
  threeStatuses: { above: status, row: status, below: status },
  statusAndShape: { status, shape },
  openPairs: { shape, word: ['Uncrossed', 'Crossed'], openPairs: counting(layout.OPEN_PAIR_COUNTS) },
  shapeNearEdge: { columnsAfter: counting(layout.EDGE_DISTANCES, 1), shape },
  roomAfterWord: { cells: counting(layout.EDGE_DISTANCES) },
  fillCell: { column, kind: membersOf(layout.CellKind) },
  fillWord: { column, length: counting(layout.FILL_LENGTHS, 2), crossings: counting(layout.FILL_CROSSINGS, 1) },
  fillProfit: { column, profit: counting(layout.FILL_PROFITS, layout.LEAST_PROFIT, 2 ** layout.PROFIT_SHIFT) },
  pattern: {
    urgency: membersOf(layout.Urgency),
    pattern: membersOf(layout.Pattern),
    feature: membersOf(PatternFeature),
  },
  usedWord: { feature: membersOf(WordFeature), powerOfPartLeft: FADES.map(String) },
} satisfies Tables;

export interface Model {
  /** Its path from the creator's folder. */
  readonly file: string;
  readonly fittedFor: Scoring;
  readonly weights: Float32Array;
}

/** A limit on crossings changes what is worth most, so each of the two limits that the sweep serves has its own. */
export function modelFor({ crossings }: Rules): Model {
  const [file, stored, fittedFor] =
    crossings.across.most === 2
      ? ['sweep/weights/two-crossings.json', twoCrossings, LEVELS.MEDIUM]
      : ['sweep/weights/any-crossings.json', anyCrossings, LEVELS.HARD];
  return { file, fittedFor, weights: Float32Array.from(readWeights(TABLES, stored, file)) };
}
