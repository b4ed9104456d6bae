// Electron's channels, apart from the contract so that the preload need not load its schemas.
export const REQUEST_CHANNEL = 'parlour:request';
export const DROP_CHANNEL = 'parlour:drop';
export const EVENT_CHANNEL = 'parlour:event';
