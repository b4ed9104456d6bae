import type { PackingSettings } from '../creator/anneal/packer';

export const SHRINKING: PackingSettings = {
  wordWorth: 600,
  letterWorth: 400,
  crossingWorth: 200,
  rent: 400,
  unit: 1200,
  temperature: 500,
  rise: 30,
  fade: 0.01,
  insertShare: 0.2,
  longestSideToSplit: 20,
};

export const CROSSING: PackingSettings = { ...SHRINKING, crossingWorth: 500, temperature: 300 };

export const MAKING = {
  firstRoom: 3,
  openingPatience: 2000,
  joinPatience: 60_000,
  endOfJoining: 0.5,
  endOfShrinking: 0.92,
  attemptSteps: 20_000,
  attemptStepsOfWord: 100,
  stall: 4000,
  shapesTried: 3,
  leastCut: 0.005,
  firstCut: 0.15,
};
