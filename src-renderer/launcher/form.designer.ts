import type { Payload } from '../../src-shared/ipc';
import { withAccessKey } from '../controls/access-keys';
import { button as plainButton } from '../controls/button';
import { element, uniqueId } from '../controls/element';

type Program = Payload<'launcher:open'>;

export interface ProgramButton {
  readonly button: HTMLButtonElement;
  readonly standing: HTMLElement;
}

export type LauncherControls = ReadonlyMap<Program, ProgramButton>;

const PROGRAMS = [
  { program: 'crozzle', title: '&Crozzle', line: 'Build, check and print a word grid, or have one created.' },
  { program: 'maker', title: 'Puzzle &Maker', line: 'Turn your own words into a crossword to print or share.' },
  { program: 'war', title: '&War', line: 'You against the computer. The higher card takes the hand.' },
  { program: 'game-night', title: '221 &Game Night', line: 'Win the rent at Card Shark and Shut the Box.' },
] as const;

function programButton({ program, title, line }: (typeof PROGRAMS)[number]): ProgramButton {
  const button = element('button', { type: 'button', class: 'program' });
  const name = element('span', { id: uniqueId(), class: 'name' }, ...withAccessKey(title, button));
  const description = element('span', { id: uniqueId() }, line);
  const standing = element('span', { id: uniqueId(), class: 'standing' });
  button.setAttribute('aria-labelledby', name.id);
  button.setAttribute('aria-describedby', `${description.id} ${standing.id}`);
  button.append(
    element('span', { class: `picture ${program}` }),
    element('span', { class: 'texts' }, name, description, standing),
  );
  return { button, standing };
}

export function initializeComponent(root: HTMLElement): LauncherControls {
  const controls = new Map(PROGRAMS.map((entry) => [entry.program, programButton(entry)]));
  const buttons = Array.from(controls.values(), ({ button }) => button);
  root.append(element('main', {}, element('h1', { class: 'screen-reader-only' }, 'Parlour'), ...buttons));
  return controls;
}

/** The way back to a puzzle that is half solved. It is hidden while there is none. */
export function addSolvingStrip(root: HTMLElement): ProgramButton & { readonly strip: HTMLElement } {
  const button = plainButton('Continue &Solving');
  const standing = element('span', { id: uniqueId(), class: 'standing' });
  button.setAttribute('aria-describedby', standing.id);
  const strip = element('footer', { class: 'status-strip', hidden: '' }, button, standing);
  root.append(strip);
  return { strip, button, standing };
}
