/** Each form has a folder in src-renderer, a host in the app's protocol and a prefix in the IPC contract. */
export const FORM_NAMES = ['launcher', 'crozzle', 'war', 'game-night'] as const;
export type FormName = (typeof FORM_NAMES)[number];
