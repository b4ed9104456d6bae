// The one contract between the processes. A name's prefix is the only form that may use it.
import * as z from 'zod/mini';
import { LEVEL_NAMES } from './crozzle/levels';
import type { Cells } from './crozzle/puzzle';
import { CREATE_SECONDS, CROZZLE_COMMANDS, type CrozzleView } from './crozzle/view';

/** What a form may ask of the main process, with the payload that it must bring. None names a path. */
export const REQUESTS = {
  'crozzle:view': z.undefined(),
  'crozzle:command': z.enum(CROZZLE_COMMANDS),
  'crozzle:open-sample': z.enum(LEVEL_NAMES),
  'crozzle:create': z.number().check(z.gte(CREATE_SECONDS.least), z.lte(CREATE_SECONDS.most)),
};

/** Requests that are not listed here are answered with nothing. */
interface Replies {
  'crozzle:view': CrozzleView;
}

/** What the main process tells a form unasked. */
export interface Events {
  'crozzle:changed': CrozzleView;
  'crozzle:improved': Cells;
  'crozzle:show': 'create' | 'rules';
}

/** Sent by the preload alone, which takes the paths from files that the user really dropped. */
export const DROPPED_PATHS = z.array(z.string().check(z.minLength(1)));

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
