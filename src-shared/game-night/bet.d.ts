export declare function allowedBets(purse: number): string;
export declare function readBet(
  text: string,
  purse: number,
):
  | {
      stake: number;
    }
  | {
      refusal: string;
    };
