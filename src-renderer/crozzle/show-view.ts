// The parts of the form that say what is open and what can be done with it.
import type { CrozzleView } from '../../src-shared/crozzle/view';
import { setText } from '../controls/element';
import type { CrozzleControls } from './form.designer';

function titleOf({ gridName, listName, rulesName, unsaved }: CrozzleView): string {
  const name = gridName ?? listName ?? rulesName;
  return name === null ? 'Crozzle' : `${unsaved ? '*' : ''}${name} - Crozzle`;
}

export function showView(
  { tools, list, grid, strip, result }: CrozzleControls,
  view: CrozzleView,
  isPreview: boolean,
  missing: string | null,
): void {
  document.title = titleOf(view);
  for (const [command, button] of tools) {
    button.disabled = !view.enabled[command];
    // Only a marker has entries to step through.
    button.hidden = button.disabled && command.endsWith('-entry');
  }
  setText(list.name, view.listName ?? 'None open');
  setText(list.rulesName, view.rulesName ?? '');
  list.rulesName.hidden = view.rulesName === null;
  setText(result.missing, missing ?? '');
  result.missing.hidden = missing === null;
  setText(grid.name, isPreview ? 'Best so far' : (view.gridName ?? 'None open'));
  setText(strip.log, `Log: ${view.logPath}`);
  strip.strict.hidden = !view.strict;
  // Ten improvements a second would drown a screen reader; it hears the last.
  result.verdict.ariaBusy = String(view.run !== null);
}
