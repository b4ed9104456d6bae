// Shows how the importer read a text, asks what it could not tell, and lets the user change the rest.
import { columnsOf } from '../../src-shared/crozzle/importing/cells';
import { findWords, type Finding } from '../../src-shared/crozzle/importing/find-words';
import { readWords } from '../../src-shared/crozzle/importing/read-words';
import { SEPARATOR_NAMES, type Choices, type Source, type Word } from '../../src-shared/crozzle/importing/types';
import { excerpt, plural } from '../../src-shared/crozzle/text';
import { button, onClick } from '../controls/button';
import { setText } from '../controls/element';
import { initializeComponent, option, type ImportControls } from './dialog.designer';
import { showLines } from './lines-table';

interface Purpose {
  readonly takesClues: boolean;
  read(choices: Partial<Choices>): { readonly finding: Finding; readonly count: number };
}

const COLUMNS_OFFERED = 50;

function showChoices(controls: ImportControls, { rows, choices }: Finding): void {
  const { sheet, separator, dropMarks, wordColumn, clueColumn, skip } = choices;
  const passed = new Set(skip);
  const columnOptions = (): HTMLOptionElement[] =>
    columnsOf(rows)
      .slice(0, COLUMNS_OFFERED)
      .map((column) => {
        const example = rows.find(({ line, cells }) => cells[column] && !passed.has(line))?.cells[column];
        return option(column, `Column ${column + 1}${example ? `: ${excerpt(example)}` : ''}`);
      });
  controls.wordColumn.replaceChildren(...columnOptions(), option('all', 'Every cell'));
  controls.clueColumn.replaceChildren(
    ...columnOptions().filter(({ value }) => value !== String(wordColumn)),
    option('', 'None'),
  );
  controls.sheet.value = String(sheet);
  controls.separator.value = separator;
  controls.wordColumn.value = String(wordColumn);
  controls.clueColumn.value = String(clueColumn ?? '');
  controls.clueColumn.disabled = wordColumn === 'all';
  controls.dropMarks.checked = dropMarks;
}

function summaryOf({ words, skipped, unused }: Finding, count: number, takesClues: boolean): string {
  const clues = takesClues && words.some(({ clue }) => clue !== null) ? ', with clues' : '';
  const passed = skipped.length > 0 ? [`${skipped.length} skipped.`] : [];
  return [`${plural(count, 'word')}${clues}.`, ...passed, ...unused].join(' ');
}

function confirm(source: Source, purpose: Purpose): Promise<readonly Word[] | null> {
  const { takesClues } = purpose;
  const controls = initializeComponent(
    typeof source === 'string' ? [] : source.sheets.map(({ name }) => name),
    takesClues,
  );
  const { box, ok, answers, table } = controls;
  let given: Partial<Choices> = {};
  let current = purpose.read(given);

  const focusNextStep = (): void => (answers.querySelector('button') ?? (ok.disabled ? controls.cancel : ok)).focus();
  const show = (): void => {
    const { finding, count } = current;
    const { refusal } = finding;
    const question = refusal === null ? finding.question : null;
    controls.question.hidden = question === null;
    setText(controls.questionText, question?.text ?? '');
    answers.replaceChildren(
      ...(question?.answers ?? []).map(({ label, choices }) => {
        const answer = button(label);
        onClick(answer, () => {
          choose(choices);
          focusNextStep();
        });
        return answer;
      }),
    );
    showChoices(controls, finding);
    showLines(table, finding, takesClues);
    setText(controls.summary, refusal ?? summaryOf(finding, count, takesClues));
    controls.summary.classList.toggle('mistake', refusal !== null || count === 0);
    ok.disabled = refusal !== null || question !== null || count === 0;
  };
  const choose = (change: Partial<Choices>): void => {
    given = { ...given, ...change };
    current = purpose.read(given);
    show();
  };

  // Each choice unsettles those that depend on it.
  const noColumns = { wordColumn: undefined, clueColumn: undefined };
  const onChange = (control: HTMLSelectElement | HTMLInputElement, change: (value: string) => Partial<Choices>): void =>
    control.addEventListener('change', () => choose(change(control.value)));
  onChange(controls.sheet, (value) => ({
    ...noColumns,
    sheet: Number(value),
    separator: undefined,
    skip: [],
    keep: [],
  }));
  onChange(controls.separator, (value) => ({
    ...noColumns,
    separator: SEPARATOR_NAMES.find((name) => name === value),
  }));
  onChange(controls.wordColumn, (value) => ({ ...noColumns, wordColumn: value === 'all' ? value : Number(value) }));
  onChange(controls.clueColumn, (value) => ({
    wordColumn: current.finding.choices.wordColumn,
    clueColumn: value === '' ? null : Number(value),
  }));
  onChange(controls.dropMarks, () => ({ dropMarks: controls.dropMarks.checked }));
  table.addEventListener('change', ({ target }) => {
    if (!(target instanceof HTMLInputElement)) return;
    const line = Number(target.value);
    const having = (lines: readonly number[] = [], has = false): number[] => [
      ...lines.filter((each) => each !== line),
      ...(has ? [line] : []),
    ];
    choose({ skip: having(given.skip, !target.checked), keep: having(given.keep, target.checked) });
    table.querySelector<HTMLElement>(`input[value="${line}"]`)?.focus();
  });
  onClick(controls.cancel, () => box.close());
  ok.value = 'ok';

  show();
  document.body.append(box);
  box.showModal();
  focusNextStep();
  return new Promise((resolve) => {
    box.addEventListener('close', () => {
      box.remove();
      resolve(box.returnValue === ok.value ? current.finding.words : null);
    });
  });
}

/** For a puzzle. Faulty and repeated words are given too. Null where the user cancels. */
export function confirmReading(source: Source): Promise<readonly Word[] | null> {
  const read = (choices: Partial<Choices>): ReturnType<Purpose['read']> => {
    const finding = readWords(source, choices);
    return { finding, count: finding.entries.length };
  };
  return confirm(source, { takesClues: true, read });
}

/** For a contest's list, which has no clues, and whose form points out faulty and repeated words itself. */
export async function confirmWords(source: Source): Promise<string[] | null> {
  const read = (choices: Partial<Choices>): ReturnType<Purpose['read']> => {
    const finding = findWords(source, choices);
    return { finding, count: finding.words.length };
  };
  return (await confirm(source, { takesClues: false, read }))?.map(({ text }) => text) ?? null;
}
