import type { BrowserWindow, IpcMainInvokeEvent } from 'electron';
import type { FormName } from '../../../src-shared/forms';
import {
  DROPPED_PATHS,
  REQUESTS,
  type EventName,
  type Events,
  type GameName,
  type Payload,
  type Reply,
  type RequestName,
} from '../../../src-shared/ipc';
import { DROP_CHANNEL, EVENT_CHANNEL, REQUEST_CHANNEL } from './channels';
import { ALREADY_REPORTED, reportError } from './errors';
import { isOpen } from './is-open';
import { pageOf } from './protocol';

type Prefix<Form extends FormName> = Form extends GameName ? Form | 'game' : Form;

export type Handlers<Form extends FormName> = HandlersOf<Prefix<Form>>;

export type HandlersOf<Start extends string> = {
  readonly [Name in Extract<RequestName, `${Start}:${string}`>]: (
    payload: Payload<Name>,
  ) => Reply<Name> | Promise<Reply<Name>>;
};

function assertSender(event: IpcMainInvokeEvent, form: FormName): void {
  const frame = event.senderFrame;
  if (frame !== event.sender.mainFrame || frame.url !== pageOf(form)) throw new Error('Refused: unknown sender');
}

async function reportingErrors(what: string, handle: () => unknown): Promise<unknown> {
  try {
    return await handle();
  } catch (error) {
    reportError(what, error);
    throw new Error(ALREADY_REPORTED, { cause: error });
  }
}

/** Handlers are bound to one window's page, so no other window can reach them. */
export function answerRequests<Form extends FormName>(
  window: BrowserWindow,
  form: Form,
  handlers: Handlers<Form>,
): void {
  const isOffered = (name: unknown): name is keyof Handlers<Form> & RequestName =>
    typeof name === 'string' && Object.hasOwn(handlers, name);

  window.webContents.ipc.handle(REQUEST_CHANNEL, (event, name: unknown, payload: unknown) => {
    assertSender(event, form);
    if (!isOffered(name)) throw new Error('Refused: unknown request');
    const parsed = REQUESTS[name].safeParse(payload);
    if (!parsed.success) throw new Error(`Refused: bad payload for ${name}`);
    // The compiler cannot follow one name through two tables.
    return reportingErrors(`the request ${name}`, () => (handlers[name] as (payload: unknown) => unknown)(parsed.data));
  });
}

export function acceptDrops(window: BrowserWindow, form: FormName, open: (paths: string[]) => Promise<void>): void {
  window.webContents.ipc.handle(DROP_CHANNEL, (event, paths: unknown) => {
    assertSender(event, form);
    const dropped = DROPPED_PATHS.parse(paths);
    return reportingErrors('a drop', () => open(dropped));
  });
}

export function send<Name extends EventName>(window: BrowserWindow, name: Name, payload: Events[Name]): void {
  if (isOpen(window) && !window.webContents.isCrashed()) window.webContents.send(EVENT_CHANNEL, name, payload);
}
