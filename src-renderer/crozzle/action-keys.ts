import { actionForKey, type EditAction } from '../../src-shared/crozzle/editing/actions';

/** The Edit menu's command for a key, which is first named as Electron writes an accelerator. */
export function actionOfKey({ key, code, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): EditAction | undefined {
  // A Russian keyboard has no Z, so Ctrl+Z goes by the key's place.
  const latin = /^\P{ASCII}$/u.test(key) ? code.replace('Key', '') : key;
  const name = latin.length === 1 ? latin.toUpperCase() : latin.replace('Arrow', '');
  const parts = [(ctrlKey || metaKey) && 'CmdOrCtrl', altKey && 'Alt', shiftKey && 'Shift', name];
  return actionForKey(parts.filter(Boolean).join('+'));
}
