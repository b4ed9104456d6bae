import type { Expander } from '../../../../src-shared/crozzle/creator/beam/expander';
import * as record from '../../../../src-shared/crozzle/creator/beam/records';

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
      stage: children[at + record.CHILD_PARENT],
    };
  });
}
