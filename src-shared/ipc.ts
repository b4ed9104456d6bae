// The one contract between the processes. A name's prefix is the only form that may use it;
// `game:` is for the forms of all the card games.
import * as z from 'zod/mini';
import { EDITED } from './crozzle/document-schema';
import type { EditAction } from './crozzle/editing/actions';
import { LIST_COMMANDS, LIST_DRAFT, type ListView } from './crozzle/list-draft/view';
import { PROGRESS, type Attempt, type PlayerCommand } from './crozzle/playing/view';
import type { Cells } from './crozzle/puzzle';
import { DRAFT_EDIT, MAKER_COMMANDS, type Arrival, type MakerView } from './crozzle/puzzle-draft/view';
import { MAX_PATTERN_LENGTH, RANKING_COMMANDS, type Progress, type RankingView } from './crozzle/ranking/view';
import type { SheetJob } from './crozzle/sheet/sheet';
import { CREATE_SECONDS, CROZZLE_COMMANDS, FIRST_STEPS, type CrozzleView } from './crozzle/view';
import { NIGHT_MOVE } from './game-night/moves';
import type { gameNight } from './game-night/night';
import type { GameCommand, GameRecord, Table } from './games/game';
import { GAME_NUMBER } from './games/game-number';
import { WAR_MOVE, type WarView } from './war/war';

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
  /** The programs that will offer work which an earlier run left unsaved. */
  readonly canRecover: readonly ('crozzle' | 'maker')[];
  /** Where the last puzzle stands, while it is unsolved. */
  readonly solving: string | null;
}

/** What a form may ask of the main process, with the payload that it must bring. None names a path. */
export const REQUESTS = {
  'crozzle:view': z.undefined(),
  /** For a page that is reloaded while a search runs. */
  'crozzle:show-best': z.undefined(),
  'crozzle:edited': EDITED,
  'crozzle:command': z.enum(CROZZLE_COMMANDS),
  'crozzle:first-step': z.enum(FIRST_STEPS),
  'crozzle:create': z.object({
    seconds: z.number().check(z.gte(CREATE_SECONDS.least), z.lte(CREATE_SECONDS.most)),
    mode: z.enum(['new', 'complete', 'improve']),
  }),
  'word-list:view': z.undefined(),
  'word-list:edit': LIST_DRAFT,
  /** Puts the text in place of the page's selection, as one step to undo. */
  'word-list:replace': z.string(),
  /** The words of the view's sources, or null where the user cancelled. */
  'word-list:imported': z.nullable(z.array(z.string())),
  'word-list:command': z.enum(LIST_COMMANDS),
  'maker:view': z.undefined(),
  'maker:edit': DRAFT_EDIT,
  'maker:command': z.enum(MAKER_COMMANDS),
  /** Takes the words that are waiting. */
  'maker:arrivals': z.undefined(),
  'sheet:job': z.undefined(),
  /** With the PNG, where the job asked for one. */
  'sheet:drawn': z.object({ landscape: z.boolean(), picture: z.nullable(z.instanceof(Uint8Array)) }),
  'sheet:failed': z.string(),
  'solve:view': z.undefined(),
  'solve:progress': z.object({ key: z.string(), progress: PROGRESS }),
  'ranking:view': z.undefined(),
  'ranking:command': z.enum(RANKING_COMMANDS),
  'ranking:match': z.string().check(z.maxLength(MAX_PATTERN_LENGTH)),
  /** An index into the view's rows. */
  'ranking:open': z.uint32(),
  /** A step found no entry before, or after. */
  'ranking:past-end': z.literal([-1, 1]),
  'launcher:view': z.undefined(),
  'launcher:open': z.enum(['crozzle', 'maker', 'war', 'game-night']),
  'launcher:resume-solving': z.undefined(),
  'war:play': WAR_MOVE,
  'game-night:play': NIGHT_MOVE,
  'game:resume': z.undefined(),
  /** Null asks for a game at random. */
  'game:start': z.nullable(GAME_NUMBER),
  'game:record': z.undefined(),
  'game:reset-statistics': z.undefined(),
  'game:card-images': z.undefined(),
};

/** Requests that are not listed here are answered with nothing. */
interface Replies {
  'crozzle:view': CrozzleView;
  'word-list:view': ListView;
  'maker:view': MakerView;
  'maker:arrivals': Arrival[];
  'sheet:job': SheetJob;
  'solve:view': Attempt | null;
  'ranking:view': RankingView;
  'launcher:view': LauncherView;
  'game:record': GameRecord;
  /** By card. Null where the file cannot be read. */
  'game:card-images': (Uint8Array<ArrayBuffer> | null)[];
}

/** Every table reaches its form this way, whatever changed it, so that they arrive in order. */
type TableEvents = { [Name in GameName as `${Name}:changed`]: Table<ViewOf<Name>> };

/** What the main process tells a form unasked. */
export interface Events extends TableEvents {
  'crozzle:changed': CrozzleView;
  'crozzle:edit': EditAction;
  'crozzle:improved': Cells;
  'crozzle:show': 'create' | 'rules' | 'edit-rules' | 'grid';
  'word-list:changed': ListView;
  /** New text for the Words box, as an edit that the user can undo. */
  'word-list:rewrite': string;
  'solve:changed': Attempt | null;
  'solve:command': PlayerCommand;
  'maker:changed': MakerView;
  'maker:arrived': undefined;
  /** What the Edit menu asks of the table. */
  'maker:table': 'delete-row' | 'clear';
  'ranking:changed': RankingView;
  'ranking:progress': Progress;
  /** Asks for the entry before or after, in the order that the form shows. */
  'ranking:step': -1 | 1;
  /** How a save stands, for the status strip. */
  'ranking:saved': string;
  'launcher:changed': LauncherView;
  'game:command': GameCommand;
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
