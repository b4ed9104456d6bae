/** The Edit menu's own commands. The menu shows these keys, and the form listens for them. */
export const EDIT_ACTIONS = {
  undo: { label: '&Undo', key: 'CmdOrCtrl+Z' },
  redo: { label: '&Redo', key: 'CmdOrCtrl+Y' },
  delete: { label: '&Delete', key: 'Delete' },
  'select-all': { label: 'Select &All', key: 'CmdOrCtrl+A' },
  turn: { label: 'Cha&nge Direction', key: 'Enter' },
  'move-up': { label: '&Up', key: 'Alt+Up' },
  'move-down': { label: '&Down', key: 'Alt+Down' },
  'move-left': { label: '&Left', key: 'Alt+Left' },
  'move-right': { label: '&Right', key: 'Alt+Right' },
  lock: { label: '&Lock Words', key: 'CmdOrCtrl+K' },
  'lock-outside': { label: 'Lock All &Outside Selection', key: 'CmdOrCtrl+Shift+L' },
  unlock: { label: 'Unloc&k Words', key: 'CmdOrCtrl+Shift+K' },
  'unlock-all': { label: 'Unlock All &Words', key: 'CmdOrCtrl+U' },
} as const;

export type EditAction = keyof typeof EDIT_ACTIONS;

export function actionForKey(key: string): EditAction | undefined {
  const usual = key === 'CmdOrCtrl+Shift+Z' ? EDIT_ACTIONS.redo.key : key;
  return (Object.keys(EDIT_ACTIONS) as EditAction[]).find((action) => EDIT_ACTIONS[action].key === usual);
}
