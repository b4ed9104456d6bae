// A model is all that the beam knows beyond the rules: parameters, and the weights that were fitted with them.
import type { Puzzle } from '../../puzzle';
import { ALPHABET, type Rules, type Scoring } from '../../rules/rules';
import { nearestModel, type List } from '../units';
import { readWeights, storeWeights, type StoredWeights, type Tables } from '../weight-tables';
import { FEATURES, THIRDS, WORD_FEATURES } from './features';
import { ALPHABETIC_POINTS, BEAM, CHEAP_VOWELS, LARGE_GRID, type Parameters } from './parameters';
import alphabeticPoints from './weights/alphabetic-points.json';
import cheapVowels from './weights/cheap-vowels.json';
import largeGrid from './weights/large-grid.json';
import wordPoints from './weights/word-points.json';

export interface Weights {
  /** By feature, then by phase. */
  readonly weights: readonly number[];
  /** By word feature, then by third: they predict a word's demand from its traits. */
  readonly usualDemand: readonly number[];
}

export interface Model extends Parameters, Weights {
  readonly fittedFor: Scoring;
}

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

const ALPHABETIC: Source = { ...alphabeticPoints, file: 'alphabetic-points.json', parameters: ALPHABETIC_POINTS };
const VOWELS: Source = { ...cheapVowels, file: 'cheap-vowels.json', parameters: CHEAP_VOWELS };
const WORDS: Source = { ...wordPoints, file: 'word-points.json', parameters: ALPHABETIC_POINTS };
const SOURCES = [ALPHABETIC, VOWELS, WORDS];
const LARGE: Source = { ...largeGrid, file: 'large-grid.json', parameters: ALPHABETIC_POINTS };

function withAxis(tables: Tables, axis: Tables[string]): Tables {
  return Object.fromEntries(Object.entries(tables).map(([name, axes]) => [name, { ...axes, ...axis }]));
}

const EVALUATION_TABLES = withAxis(FEATURES, { phase: ['empty', '1/3 full', '2/3 full', 'full'] });
const DEMAND_TABLES = withAxis(WORD_FEATURES, { third: THIRDS });

function read({ file, fittedFor, parameters, evaluation, usualDemand }: Source): Model {
  return {
    ...parameters,
    fittedFor,
    weights: readWeights(EVALUATION_TABLES, evaluation, `"evaluation" in beam/weights/${file}`),
    usualDemand: readWeights(DEMAND_TABLES, usualDemand, `"usualDemand" in beam/weights/${file}`),
  };
}

/**
 * The one that was fitted for the points most like the list's. In a large grid one serves both tables of letters: its
 * iterations are narrow, and make less of a state's chances than their own weights expect.
 */
function sourceFor(list: List, isLarge: boolean): Source {
  const nearest = nearestModel(list, SOURCES);
  return isLarge && nearest !== WORDS ? LARGE : nearest;
}

export function modelFor(puzzle: Puzzle): Model {
  const { rows, columns } = puzzle;
  const { leastCells, leastSide, ...ofLargeGrid } = LARGE_GRID;
  const isLarge = rows * columns >= leastCells || Math.max(rows, columns) >= leastSide;
  const model = read(sourceFor(puzzle, isLarge));
  if (isLarge) return { ...model, ...ofLargeGrid };
  return { ...model, heedsDemand: model.heedsDemand && rows * columns <= BEAM.mostCellsForDemand };
}

// For fitting, which has rules and no list.

function sourceOf(rules: Rules, isLarge: boolean): Source {
  return sourceFor({ rules, words: [ALPHABET] }, isLarge);
}

export function modelOf(rules: Rules, isLarge = false): Model {
  return read(sourceOf(rules, isLarge));
}

/** The name and the contents of the file that would give these rules those weights. */
export function store(
  rules: Rules,
  { weights, usualDemand }: Weights,
  isLarge = false,
): { file: string; contents: Stored } {
  const { file, fittedFor } = sourceOf(rules, isLarge);
  const evaluation = storeWeights(EVALUATION_TABLES, weights);
  return { file, contents: { fittedFor, evaluation, usualDemand: storeWeights(DEMAND_TABLES, usualDemand) } };
}
