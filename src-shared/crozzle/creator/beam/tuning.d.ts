/** One setting for every list. Margins and charges are in points. */
export declare const BEAM: {
  longestSide: number;
  debts: number;
  hopeMargin: number;
  hopeOfDebt: number;
  hopeOfOwedPoint: number;
  nicheCharge: number;
  floorSlack: number;
  floorSlackAhead: number;
  priceNoise: number;
  firstWidth: number;
  passGrowth: number;
  mostGrowth: number;
  roomToWiden: number;
  mostBytes: number;
  firstFloorSlack: number;
  leadRate: number;
  seenForEachState: number;
  mostSeenBits: number;
  statesInBatch: number;
  endOfPasses: number;
};
