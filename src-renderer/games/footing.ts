import type { Footing } from '../../src-shared/games/game';

/** Why a game sets no best. */
export const FOOTING_NOTES: Readonly<Record<Footing, string>> = {
  regular: '',
  replayed: 'Replayed, so it sets no best.',
  coached: 'Coached, so it sets no best.',
  unverified: 'Begun in an earlier version, so it sets no best.',
};
