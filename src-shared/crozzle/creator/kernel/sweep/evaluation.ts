// A state's key from scratch. Within a column, keys are carried from cell to cell instead.
import { MOST_LETTERS, WORD_VALUES } from '../../sweep/layout';
import { ALL_COLUMNS, revalueColumns } from './columns';
import { height, termsOf } from './cursor';
import { Draft } from './draft';
import { valueAt } from './values';
import * as sets from './word-sets';

const USED = memory.data(sets.SET_BYTES, 16);

export function valueOfUsedWords(draft: Draft): f32 {
  let value: f32 = 0;
  sets.subtract(USED, sets.noLongerThan(MOST_LETTERS), draft.free);
  for (let word = sets.firstWordFrom(USED, 0); word !== sets.NO_WORD; word = sets.firstWordFrom(USED, word + 1)) {
    value += valueAt(WORD_VALUES + word);
  }
  return value;
}

export function evaluateDraft(draft: Draft): void {
  draft.key = (draft.score as f32) + valueOfUsedWords(draft) + termsOf(draft, 0, height - 1);
  draft.columns = f32x4.splat(0);
  revalueColumns(draft, ALL_COLUMNS);
}
