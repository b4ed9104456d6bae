// A model is all that the beam knows beyond the rules: parameters, and the weights that were fitted with them.
import type { Puzzle } from '../../puzzle';
import type { Rules, Scoring } from '../../rules/rules';
import { nearestModel } from '../nearest-model';
import { readWeights, storeWeights, type StoredWeights, type Tables } from '../weight-tables';
import { FEATURES, THIRDS, WORD_FEATURES } from './features';
import { ALPHABETIC_POINTS, BEAM, CHEAP_VOWELS, LARGE_GRID, type Parameters } from './parameters';
import alphabeticPoints from './weights/alphabetic-points.json';
import cheapVowels from './weights/cheap-vowels.json';

export interface Weights {
  /** By feature, then by phase. */
  readonly weights: readonly number[];
  /** By word feature, then by third: they predict a word's demand from its traits. */
  readonly usualDemand: readonly number[];
}

export interface Model extends Parameters, Weights {}

/** What a file of weights/ holds. */
interface Stored {
  readonly fittedFor: Scoring;
  readonly evaluation: StoredWeights;
  readonly usualDemand: StoredWeights;
}

interface Source extends Stored {
  readonly file: string;
  readonly parameters: Parameters;
}

/** It serves all large grids, where the other scores about 3% less even under its own rules. */
const GENERAL: Source = { ...alphabeticPoints, file: 'alphabetic-points.json', parameters: ALPHABETIC_POINTS };
const SOURCES: readonly Source[] = [GENERAL, { ...cheapVowels, file: 'cheap-vowels.json', parameters: CHEAP_VOWELS }];

function withAxis(tables: Tables, axis: Tables[string]): Tables {
  return Object.fromEntries(Object.entries(tables).map(([name, axes]) => [name, { ...axes, ...axis }]));
}

const EVALUATION_TABLES = withAxis(FEATURES, { phase: ['empty', '1/3 full', '2/3 full', 'full'] });
const DEMAND_TABLES = withAxis(WORD_FEATURES, { third: THIRDS });

/** The one that was fitted for the points most like these. All were fitted under the limits that the beam serves. */
function sourceFor(rules: Rules): Source {
  const models = SOURCES.map((source) => ({ source, fittedFor: { ...rules, ...source.fittedFor } }));
  return nearestModel(rules, models).source;
}

function read({ file, parameters, evaluation, usualDemand }: Source): Model {
  return {
    ...parameters,
    weights: readWeights(EVALUATION_TABLES, evaluation, `"evaluation" in beam/weights/${file}`),
    usualDemand: readWeights(DEMAND_TABLES, usualDemand, `"usualDemand" in beam/weights/${file}`),
  };
}

export function modelOf(rules: Rules): Model {
  return read(sourceFor(rules));
}

export function modelFor({ rules, rows, columns }: Puzzle): Model {
  const { leastCells, leastSide, ...ofLargeGrid } = LARGE_GRID;
  if (rows * columns >= leastCells || Math.max(rows, columns) >= leastSide) return { ...read(GENERAL), ...ofLargeGrid };
  const model = modelOf(rules);
  return { ...model, heedsDemand: model.heedsDemand && rows * columns <= BEAM.mostCellsForDemand };
}

/** For fitting: the name and the contents of the file that would give these rules those weights. */
export function store(rules: Rules, { weights, usualDemand }: Weights): { file: string; contents: Stored } {
  const { file, fittedFor } = sourceFor(rules);
  const evaluation = storeWeights(EVALUATION_TABLES, weights);
  return { file, contents: { fittedFor, evaluation, usualDemand: storeWeights(DEMAND_TABLES, usualDemand) } };
}
