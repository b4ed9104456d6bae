import * as z from 'zod/mini';
import type { Cells } from './crozzle/puzzle';
import { type CrozzleView } from './crozzle/view';
import type { gameNight } from './game-night/night';
import type { GameCommand, GameRecord, Table } from './games/game';
import { type WarView } from './war/war';
interface GameViews {
  war: WarView;
  'game-night': ReturnType<typeof gameNight.view>;
}
export type GameName = keyof GameViews;
export type ViewOf<Name extends GameName> = GameViews[Name];
export type MoveOf<Name extends GameName> = Payload<`${Name}:play`>;
export interface LauncherView {
  /** Where each unfinished game stands. */
  readonly standings: Partial<Record<GameName, string>>;
}
/** What a form may ask of the main process, with the payload that it must bring. None names a path. */
export declare const REQUESTS: {
  'crozzle:view': z.ZodMiniUndefined;
  /** For a page that is reloaded while a search runs. */
  'crozzle:show-best': z.ZodMiniUndefined;
  'crozzle:command': z.ZodMiniEnum<{
    create: 'create';
    'open-crozzle': 'open-crozzle';
    'open-word-list': 'open-word-list';
    rules: 'rules';
    save: 'save';
    'save-as': 'save-as';
    'save-log': 'save-log';
    stop: 'stop';
    strict: 'strict';
    validate: 'validate';
  }>;
  'crozzle:open-sample': z.ZodMiniEnum<{
    EASY: 'EASY';
    EXTREME: 'EXTREME';
    HARD: 'HARD';
    MAGAZINE: 'MAGAZINE';
    MEDIUM: 'MEDIUM';
  }>;
  'crozzle:create': z.ZodMiniNumber<number>;
  'launcher:view': z.ZodMiniUndefined;
  'launcher:open': z.ZodMiniEnum<{
    crozzle: 'crozzle';
    'game-night': 'game-night';
    war: 'war';
  }>;
  'war:play': z.ZodMiniLiteral<'draw'>;
  'game-night:play': z.ZodMiniDiscriminatedUnion<
    [
      z.ZodMiniObject<
        {
          type: z.ZodMiniLiteral<'choose'>;
          game: z.ZodMiniEnum<{
            'card-shark': 'card-shark';
            'shut-the-box': 'shut-the-box';
          }>;
        },
        z.core.$strip
      >,
      z.ZodMiniObject<
        {
          type: z.ZodMiniLiteral<'continue'>;
        },
        z.core.$strip
      >,
      z.ZodMiniObject<
        {
          type: z.ZodMiniLiteral<'bet'>;
          text: z.ZodMiniString<string>;
        },
        z.core.$strip
      >,
      z.ZodMiniObject<
        {
          type: z.ZodMiniLiteral<'guess'>;
          guess: z.ZodMiniEnum<{
            higher: 'higher';
            lower: 'lower';
          }>;
        },
        z.core.$strip
      >,
      z.ZodMiniObject<
        {
          type: z.ZodMiniLiteral<'roll'>;
        },
        z.core.$strip
      >,
      z.ZodMiniObject<
        {
          type: z.ZodMiniLiteral<'turn-down'>;
          tiles: z.ZodMiniReadonly<z.ZodMiniArray<z.ZodMiniInt>>;
        },
        z.core.$strip
      >,
      z.ZodMiniObject<
        {
          type: z.ZodMiniLiteral<'again'>;
        },
        z.core.$strip
      >,
      z.ZodMiniObject<
        {
          type: z.ZodMiniLiteral<'back'>;
        },
        z.core.$strip
      >,
    ],
    'type'
  >;
  'game:resume': z.ZodMiniUndefined;
  /** Null asks for a game at random. */
  'game:start': z.ZodMiniNullable<z.ZodMiniInt>;
  'game:record': z.ZodMiniUndefined;
  'game:reset-statistics': z.ZodMiniUndefined;
  'game:card-images': z.ZodMiniUndefined;
};
/** Requests that are not listed here are answered with nothing. */
interface Replies {
  'crozzle:view': CrozzleView;
  'launcher:view': LauncherView;
  'game:record': GameRecord;
  /** By card. Null where the file cannot be read. */
  'game:card-images': (Uint8Array<ArrayBuffer> | null)[];
}
/** Every table reaches its form this way, whatever changed it, so that they arrive in order. */
type TableEvents = {
  [Name in GameName as `${Name}:changed`]: Table<ViewOf<Name>>;
};
/** What the main process tells a form unasked. */
export interface Events extends TableEvents {
  'crozzle:changed': CrozzleView;
  'crozzle:improved': Cells;
  'crozzle:show': 'create' | 'rules';
  'launcher:changed': LauncherView;
  'game:command': GameCommand;
}
/** Sent by the preload alone, which takes the paths from files that the user really dropped. */
export declare const DROPPED_PATHS: z.ZodMiniArray<z.ZodMiniString<string>>;
export type RequestName = keyof typeof REQUESTS;
export type Payload<Name extends RequestName> = z.infer<(typeof REQUESTS)[Name]>;
export type Reply<Name extends RequestName> = Name extends keyof Replies ? Replies[Name] : void;
export type EventName = keyof Events;
/** All that a page can reach, as `window.parlour`. */
export interface Bridge<DroppedFile> {
  request<Name extends RequestName>(
    name: Name,
    ...payload: undefined extends Payload<Name> ? [] : [Payload<Name>]
  ): Promise<Reply<Name>>;
  on<Name extends EventName>(name: Name, listener: (payload: Events[Name]) => void): void;
  drop(files: readonly DroppedFile[]): Promise<void>;
}
export {};
