// Forms open each other by name, so that none imports another, and the shell imports none.
import type { ProgramName } from '../../../src-shared/forms';

/** Only Crozzle takes files. */
export type Openers = Readonly<Record<ProgramName, (files: readonly string[]) => Promise<void>>>;

let openers: Openers;

export function setOpeners(all: Openers): void {
  openers = all;
}

/** Opens the form's one window, or brings it forward. */
export function openForm(form: ProgramName, files: readonly string[] = []): Promise<void> {
  return openers[form](files);
}
