// Runs twice: on the checked kernel in the `unit` project, and on the one that users get in `shipped-kernel`.
import { expect, test } from 'vitest';
import { instantiate } from '../../../../src-shared/crozzle/creator/instance';

function faultOf(action: () => unknown): string {
  try {
    action();
    return 'none';
  } catch (error) {
    return error.message;
  }
}

test.for([
  ['a board that is too large', () => instantiate().createBoard(1021, 4), /too large \(.*board\.ts:\d+\)/],
  ['an index past the end', () => instantiate().indexWords(-1), /out of range.* in word-index\/indexWords/],
])('only the checked kernel catches %s, and says where', ([, action, message], { task }) => {
  const isChecked = task.file.projectName === 'unit';
  expect(faultOf(action)).toMatch(isChecked ? message : /^none$/);
});
