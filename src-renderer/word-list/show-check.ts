import { LEVELS } from '../../src-shared/crozzle/rules/levels';
import { describeProblem, type DraftReport } from '../../src-shared/crozzle/list-draft/check-draft';
import { OPEN_RULES, type ListDraft } from '../../src-shared/crozzle/list-draft/draft';
import { describeLimits } from '../../src-shared/crozzle/rules/wording';
import { plural } from '../../src-shared/crozzle/text';
import { setText } from '../controls/element';
import type { WordListControls } from './form.designer';

const PROBLEMS_SHOWN = 1000;

function describeList({ wordCount, valid, problems }: DraftReport): string {
  const advice = problems.some(({ line }) => line !== undefined) ? ' Click a problem to go to it.' : '';
  return `${plural(wordCount, 'word')}. The list is ${valid ? 'ready to use' : 'not valid yet'}.${advice}`;
}

function hintOn(level: ListDraft['level']): string {
  if (level === OPEN_RULES) return 'Saving hands these words back to the open crozzle, which keeps its rules.';
  return level === null ? '' : describeLimits(LEVELS[level]);
}

export function showCheck(controls: WordListControls, { words, level }: ListDraft, report: DraftReport): void {
  const { problems, valid } = report;
  setText(controls.levelHint, hintOn(level));
  setText(controls.verdict, describeList(report));
  controls.verdict.classList.toggle('valid', valid);
  controls.commands.use.disabled = !valid;
  controls.split.disabled = !/\p{L} +\p{L}/u.test(words);
  for (const [name, box] of Object.entries(controls.boxes)) {
    box.ariaInvalid = String(problems.some((problem) => problem.box === name && problem.severity === 'error'));
  }
  const items = problems
    .slice(0, PROBLEMS_SHOWN)
    .map((problem) => ({ text: describeProblem(problem), kind: problem.severity, description: problem.severity }));
  controls.problems.clearSelection();
  controls.problems.setItems([...items, ...(problems.length > PROBLEMS_SHOWN ? [{ text: '… and more' }] : [])]);
}
