/** Each form has a folder in src-renderer, a host in the app's protocol and a prefix in the IPC contract. */
export declare const FORM_NAMES: readonly ['launcher', 'crozzle', 'war', 'game-night'];
export type FormName = (typeof FORM_NAMES)[number];
