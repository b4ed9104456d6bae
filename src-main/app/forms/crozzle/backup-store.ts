// The stored copies of unsaved work: the open window's own, and those that crashes left behind.
import * as z from 'zod/mini';
import { DOCUMENT } from '../../../../src-shared/crozzle/document-schema';
import { peek, Store } from '../../../files/store';
import { Listeners } from '../../shell/listeners';
import { dataFile } from '../../shell/locations';

const BACKUP = z.object({
  /** In milliseconds since 1970. */
  time: z.number(),
  document: DOCUMENT,
  savedDocument: DOCUMENT,
  listPath: z.nullable(z.string()),
  gridPath: z.nullable(z.string()),
  gridDigest: z.nullable(z.string()),
});
export type Backup = z.infer<typeof BACKUP>;

const FORMAT = { path: dataFile('unsaved.json'), version: 1, schema: z.array(BACKUP) };

const listeners = new Listeners();
let store: Store<Backup[]> | undefined;
let own: Backup | null = null;

export function backupStore(): Store<Backup[]> {
  return (store ??= new Store(FORMAT));
}

/** Newest first. Looking does not set a damaged file aside, which is left for the Crozzle form to report. */
export function leftBehind(): Backup[] {
  return ((store ? store.value : peek(FORMAT)) ?? []).filter((backup) => backup !== own);
}

export const onLeftBehindChanged = listeners.add;

function replace(old: Backup | null, fresh: Backup | null): Promise<void> {
  const others = (backupStore().value ?? []).filter((backup) => backup !== old);
  const all = fresh ? [fresh, ...others] : others;
  return backupStore().save(all.length > 0 ? all : null);
}

/** Replaces the open window's backup, and no other. Null removes it. */
export async function saveOwn(backup: Backup | null): Promise<void> {
  const old = own;
  own = backup;
  if (old !== backup) await replace(old, backup);
}

/** Makes a backup the open window's own. Null leaves the window's own behind. */
export function adopt(backup: Backup | null): void {
  own = backup;
  listeners.notify();
}

export function discard(backup: Backup): Promise<void> {
  return replace(backup, null).finally(() => listeners.notify());
}
