import type { Expander } from '../../../../src-shared/crozzle/creator/beam/expander';
import * as record from '../../../../src-shared/crozzle/creator/beam/records';
import { wordOfMove } from '../../../../src-shared/crozzle/creator/beam/tree';

export function childrenOf(
  { kernel, path, children, childKeys }: Expander,
  moves: number[],
  parentLead = -Infinity,
  newWords = 1,
) {
  path.set(moves);
  return Array.from({ length: kernel.expand(moves.length, parentLead, newWords) }, (_, k) => {
    const at = k * record.CHILD_FIELDS;
    const added = children.slice(at + record.CHILD_MOVES, at + record.CHILD_FIELDS).filter(Boolean);
    return {
      moves: [...moves, ...added],
      key: childKeys[at + record.CHILD_KEY],
      parentLead: childKeys[at + record.CHILD_MEMO + record.MEMO_PARENT_LEAD],
      stage: children[at + record.CHILD_PARENT],
    };
  });
}

export function placesOf({ kernel, words }: Expander, move: number) {
  const slot = move >> record.WORD_BITS;
  const [row, column, down] = [kernel.rowOf(slot >> 1), kernel.columnOf(slot >> 1), slot & 1];
  return Array.from(words[wordOfMove(move)], (_, k) => [row + k * down, column + k * (1 - down)]);
}
