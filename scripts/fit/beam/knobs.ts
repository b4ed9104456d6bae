// The few ways in which the weights may be turned as a whole. Each step is about as large as a beam can just notice.
import * as feature from '../../../src-shared/crozzle/creator/beam/features';

/** The change for one step, at the weight of this feature and phase. */
type Knob = (at: number, fullness: number, weight: number) => number;

const POOR_CLASSES = 4;

type Over = (fullness: number) => number;
const always: Over = () => 1;
const early: Over = (fullness) => 1 - fullness;
const late: Over = (fullness) => fullness;
const untilFull: Over = (fullness) => Number(fullness < 1);

function scaling(first: number, end: number, part: number, over: Over = always): Knob {
  return (at, fullness, weight) => (at >= first && at < end ? part * weight * over(fullness) : 0);
}

function adding(first: number, points: readonly number[], over: Over = always): Knob {
  return (at, fullness) => (points[at - first] ?? 0) * over(fullness);
}

/** `unit` is the level's points beside those of MAGAZINE. */
export function knobsOf(unit: number): Knob[] {
  const inUnits = (...points: number[]): number[] => points.map((amount) => amount * unit);
  const richestClasses = feature.CLASSES - 2;
  const ofOpenLetters = [1.5, 3].flatMap((points) => Array<number>(feature.CHOICES).fill(points));
  const byShortestFit = [1, 0.6, 0.3, 0, -0.3, -0.6, -0.6, -0.6];
  return [
    scaling(0, feature.PAIR_BY_GAP_AND_BRIDGES, 0.15, early),
    scaling(0, feature.PAIR_BY_GAP_AND_BRIDGES, 0.15, late),
    scaling(feature.PAIR_BY_GAP_AND_BRIDGES, feature.THIN_RUNS, 0.15),
    scaling(feature.THIN_RUNS, feature.WORD_BY_LENGTH, 0.2, early),
    scaling(feature.THIN_RUNS, feature.WORD_BY_LENGTH, 0.2, late),
    scaling(feature.WORD_BY_LENGTH, feature.WORD_DEMAND_BY_THIRD, 0.2),
    scaling(feature.OPEN_BY_CLASS_AND_DEMAND, feature.SHARING_BY_CLASS, 0.5),
    scaling(feature.WORD_DEMAND_BY_THIRD, feature.LONE_WORD, 0.4),
    adding(feature.OPEN_BY_CLASS_AND_CHOICE + richestClasses * feature.CHOICES, inUnits(...ofOpenLetters)),
    adding(feature.BOX_AREA, inUnits(0.2), early),
    adding(feature.WORD_BY_LENGTH, inUnits(4, 3, 2, 1), early),
    adding(feature.WORD_LETTER_BY_CLASS + richestClasses, inUnits(2, 4), early),
    adding(feature.WORD_BY_DENSITY_RANK, inUnits(3.5, 3, 2.5, 2, 1.5, 1, 0.5), early),
    adding(feature.LONE_WORD, inUnits(3)),
    scaling(feature.THIN_RUNS, feature.SLACK, 0.3),
    scaling(feature.RIVAL_BY_CLASS, feature.INDEBTED_BY_CLASS, 0.35),
    adding(feature.OPEN_BY_CLASS_AND_CHOICE, inUnits(...Array<number>(POOR_CLASSES * feature.CHOICES).fill(0.6))),
    adding(feature.OPEN_BY_SHORTEST_FIT, inUnits(...byShortestFit, ...byShortestFit.map((points) => 2 * points))),
    adding(feature.WORD_BY_LENGTH, inUnits(...Array<number>(feature.LENGTHS).fill(1.5)), untilFull),
    adding(feature.WORD_LETTER_BY_CLASS + richestClasses - 2, inUnits(0.6, 1.2), untilFull),
  ];
}

export function turn(weights: readonly number[], knobs: readonly Knob[], steps: readonly number[]): number[] {
  return weights.map((weight, k) => {
    const [at, fullness] = [Math.floor(k / feature.PHASES), (k % feature.PHASES) / (feature.PHASES - 1)];
    return knobs.reduce((sum, knob, number) => sum + steps[number]! * knob(at, fullness, weight), weight);
  });
}
