import { filledLinesOf, type Line } from '../common/lines';
import { withoutComment } from '../common/settings';

/** The lines that say something, without their comments. */
export function* statementsOf(file: string): Generator<Line, void> {
  for (const { number, text } of filledLinesOf(file)) {
    const statement = withoutComment(text);
    if (statement !== '') yield { number, text: statement };
  }
}
