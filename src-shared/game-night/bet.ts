export function allowedBets(purse: number): string {
  return purse === 1 ? 'You can only bet 1 gil.' : `Bet a whole number of gil from 1 to ${purse}.`;
}

const WHOLE_NUMBER = /^[+-]?\d+$/;
const FRACTION = /^[+-]?\d*[.,/]\d+$/;

function faultOf(typed: string, purse: number): string | null {
  if (typed === '') return 'You have not entered a bet.';
  if (FRACTION.test(typed)) return 'A bet cannot have a fraction or a separator.';
  if (!WHOLE_NUMBER.test(typed)) return 'A bet is written in digits alone.';
  if (Number(typed) < 1) return 'That bet is too small.';
  return Number(typed) > purse ? 'That is more than your purse holds.' : null;
}

export function readBet(text: string, purse: number): { stake: number } | { refusal: string } {
  // East Asian keyboards type full-width digits.
  const typed = text.replace(/[０-９]/g, (digit) => digit.normalize('NFKC')).trim();
  const fault = faultOf(typed, purse);
  return fault ? { refusal: `${fault} ${allowedBets(purse)}` } : { stake: Number(typed) };
}
