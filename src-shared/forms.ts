/** The forms that open by themselves, each with a flag of its name. */
export const PROGRAM_NAMES = ['launcher', 'crozzle', 'maker', 'solve', 'war', 'game-night'] as const;
export type ProgramName = (typeof PROGRAM_NAMES)[number];

/** Each form has a folder in src-renderer, a host in the app's protocol and a prefix in the IPC contract. */
export const FORM_NAMES = [...PROGRAM_NAMES, 'word-list', 'ranking', 'sheet'] as const;
export type FormName = (typeof FORM_NAMES)[number];

/** What a form is called until it has a file's name to show. */
export const FORM_TITLES: Readonly<Record<FormName, string>> = {
  launcher: 'Parlour',
  crozzle: 'Crozzle',
  maker: 'Puzzle Maker',
  solve: 'Solve',
  war: 'War',
  'game-night': '221 Game Night',
  'word-list': 'Word List',
  ranking: 'Ranking',
  sheet: 'Crozzle',
};
