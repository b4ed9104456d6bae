import { readGameNumber } from '../../src-shared/games/game-number';
import { GAME_NUMBERS } from '../../src-shared/games/random';
import { button, onClick } from '../controls/button';
import { dialog } from '../controls/dialog';
import { element, panel } from '../controls/element';
import { textBox } from '../controls/text-box';

/** Asks which game to play. Returns the function that shows the dialog. */
export function numberDialog(play: (gameNumber: number) => unknown): (current: number) => void {
  const { root: field, input } = textBox({ label: 'Game &number' });
  const advice = element('p');
  const mistake = element('p', { class: 'mistake', role: 'alert' });
  const [submit, cancel] = [button('&Play', 'submit'), button('Cancel')];
  const box = dialog('Play Game Number', [advice, panel('row', field), mistake], [submit, cancel]);
  input.inputMode = 'numeric';
  document.body.append(box);

  onClick(cancel, () => box.close());
  box.addEventListener('submit', (event) => {
    event.preventDefault();
    const gameNumber = readGameNumber(input.value);
    if (gameNumber === null) {
      mistake.textContent = `Give a whole number from ${GAME_NUMBERS.least} to ${GAME_NUMBERS.most}.`;
      input.select();
      return;
    }
    box.close();
    play(gameNumber);
  });

  return (current) => {
    advice.textContent = `This is game ${current}. A number gives the same game on every computer.`;
    mistake.textContent = '';
    input.value = String(current);
    box.showModal();
    input.select();
  };
}
