import { main } from '../controls/bridge';
import { button, onClick } from '../controls/button';
import { dialog } from '../controls/dialog';
import { element, panel } from '../controls/element';
import { groupBox } from '../controls/group-box';
import { askYesNo } from '../controls/message-box';
import { table } from '../controls/table';
import { FOOTING_NOTES } from './footing';

const RESET_QUESTION = 'Set all the statistics back to zero, and forget your best?\nThe current game is kept.';

/** The totals of all games and the history of this one. Returns the function that shows the dialog. */
export function statisticsDialog(): () => Promise<void> {
  const totals = element('div', { class: 'sunken', role: 'region', tabindex: '0', 'aria-label': 'Totals' });
  const best = element('p');
  const history = element('div', { class: 'sunken', role: 'region', tabindex: '0', 'aria-label': 'History' });
  const number = element('p', { class: 'muted' });
  const [reset, close] = [button('&Reset Statistics…'), button('Close', 'submit')];
  const columns = panel(
    'record',
    groupBox('All games', 'totals', best, totals),
    groupBox('This game', 'history', number, history),
  );
  const box = dialog('Statistics and History', [columns], [reset, close]);
  box.classList.add('statistics');
  close.autofocus = true;
  document.body.append(box);

  async function refresh(): Promise<void> {
    const record = await main.request('game:record');
    const lines = record.history.map((line) => element('li', {}, line));
    best.textContent = record.best;
    totals.replaceChildren(table('Statistics', ['Total', ...record.columns], record.statistics).root);
    number.textContent = `Game number ${record.gameNumber}. ${FOOTING_NOTES[record.footing]}`;
    history.replaceChildren(lines.length > 0 ? element('ol', {}, ...lines) : element('p', {}, 'Nothing played yet.'));
  }

  onClick(reset, async () => {
    if (!(await askYesNo('Reset Statistics', RESET_QUESTION))) return;
    await main.request('game:reset-statistics');
    await refresh();
  });

  return async () => {
    await refresh();
    box.showModal();
    history.scrollTop = history.scrollHeight;
  };
}
