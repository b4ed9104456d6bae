import { checkDraft, type DraftProblem } from '../../src-shared/crozzle/list-draft/check-draft';
import { DRAFT_LEVELS, OPEN_RULES, type ListDraft } from '../../src-shared/crozzle/list-draft/draft';
import { splitAtSpaces } from '../../src-shared/crozzle/list-draft/entries';
import type { ListView } from '../../src-shared/crozzle/list-draft/view';
import { main } from '../controls/bridge';
import { onClick } from '../controls/button';
import { setText } from '../controls/element';
import { acceptDroppedFiles } from '../controls/file-drop';
import { initializeComponent } from './form.designer';
import { importSources, pasteWords } from './importing';
import { showCheck } from './show-check';
import { caretLine, selectInLine } from './words-box';

const first = await main.request('word-list:view');
const controls = initializeComponent(document.body);
const { boxes, commands } = controls;
let problems: readonly DraftProblem[] = [];

function draftInBoxes(): ListDraft {
  const level = DRAFT_LEVELS.find((name) => name === boxes.level.value) ?? null;
  return { words: boxes.words.value, rows: boxes.rows.value, columns: boxes.columns.value, level };
}

function check(): void {
  const draft = draftInBoxes();
  const report = checkDraft(draft);
  problems = report.problems;
  showCheck(controls, draft, report);
}

function show({ name, unsaved, status, draft, sources }: ListView): void {
  document.title = `${unsaved ? '*' : ''}${name} - Word List`;
  setText(controls.status, status);
  if (sources) void importSources(sources);
  if (!draft) return;
  for (const option of boxes.level.options) option.hidden = option.value === OPEN_RULES && draft.level !== OPEN_RULES;
  for (const box of ['words', 'rows', 'columns', 'level'] as const) boxes[box].value = draft[box] ?? '';
  check();
}

function noteEdit(): void {
  check();
  void main.request('word-list:edit', draftInBoxes());
}

/** Setting the value would end Undo, and the page's own way to insert text takes seconds for a thousand lines. */
function rewriteWords(text: string): void {
  boxes.words.focus();
  if (text === boxes.words.value) return;
  boxes.words.select();
  void main.request('word-list:replace', text);
}

function goTo(problem: DraftProblem | undefined): void {
  if (problem?.line !== undefined) selectInLine(boxes.words, problem.line, problem.entry);
  else if (problem) boxes[problem.box].focus();
}

main.on('word-list:changed', show);
main.on('word-list:rewrite', rewriteWords);
document.querySelector('main')?.addEventListener('input', noteEdit);
boxes.words.addEventListener('paste', (event) => void pasteWords(boxes.words, event));
document.addEventListener('selectionchange', () => setText(controls.line, `Line ${caretLine(boxes.words)}`));
for (const command of ['import', 'use', 'save', 'close'] as const) {
  onClick(commands[command], () => main.request('word-list:command', command));
}
onClick(controls.split, () => rewriteWords(splitAtSpaces(boxes.words.value)));
controls.problems.onActivate = (index) => goTo(problems[index]);
controls.problems.root.addEventListener('keydown', (event) => {
  // It would otherwise be typed over the word that it has just selected.
  if (event.key === 'Enter') event.preventDefault();
});
acceptDroppedFiles();
show(first);
