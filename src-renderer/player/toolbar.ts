// No access keys here: on a Mac, Option and a letter is how ñ, ç and ß are typed.
import { SCOPES } from '../../src-shared/crozzle/playing/entering';
import type { PlayerCommand } from '../../src-shared/crozzle/playing/view';
import { SCOPE_NAMES } from '../../src-shared/crozzle/playing/wording';
import { onClick } from '../controls/button';
import { element, panel } from '../controls/element';

export function createToolbar(run: (command: PlayerCommand) => unknown): HTMLElement {
  const commandButton = (command: PlayerCommand, text: string, label = text): HTMLElement => {
    const button = element('button', { type: 'button', 'aria-label': label }, text);
    onClick(button, () => run(command));
    return button;
  };
  const group = (verb: 'check' | 'reveal', name: string): HTMLElement =>
    panel(
      'tools',
      element('span', { 'aria-hidden': 'true' }, name),
      ...SCOPES.map((scope) => commandButton(`${verb}-${scope}`, SCOPE_NAMES[scope], `${name} ${SCOPE_NAMES[scope]}`)),
    );
  return panel(
    'toolbar',
    group('check', 'Check'),
    commandButton('help', 'Help'),
    group('reveal', 'Reveal'),
    commandButton('start-again', 'Start Again'),
  );
}
