import type { Attempt } from '../../src-shared/crozzle/playing/view';
import { main } from '../controls/bridge';
import { element } from '../controls/element';
import { createPlayer, type Player } from '../player/player';

let shown: HTMLElement = element(
  'main',
  { hidden: '' },
  element('h1', { class: 'screen-reader-only' }, 'Solve'),
  element('p', {}, 'There is no puzzle yet. Choose Solve in the Puzzle Maker or in Crozzle.'),
);
let player: Player | undefined;
document.body.prepend(shown);

function show(attempt: Attempt | null): void {
  shown.hidden = false;
  if (!attempt) return;
  // A question about the last puzzle must not be taken for one about this.
  document.querySelector('dialog')?.close();
  const { key, playable } = attempt;
  player = createPlayer(
    playable,
    attempt.progress,
    (progress) => void main.request('solve:progress', { key, progress }),
  );
  document.title = `${playable.crossword.title} - Solve`;
  shown.replaceWith(player.element);
  shown = player.element;
  player.focus();
}

main.on('solve:changed', show);
main.on('solve:command', (command) => void player?.run(command));
show(await main.request('solve:view'));
