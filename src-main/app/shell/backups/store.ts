// The stored copies of unsaved work: those of the open forms, and those that an earlier run left behind.
import { peek, Store } from '../../../files/store';
import { Listeners } from '../listeners';
import { dataFile } from '../locations';
import { BACKUPS_FORMAT, type Backup } from './format';

const FORMAT = { ...BACKUPS_FORMAT, path: dataFile('unsaved.json') };

const listeners = new Listeners();
/** Those whose work is in an open form. */
const inUse = new WeakSet<Backup>();
let store: Store<Backup[]> | undefined;

export function backupStore(): Store<Backup[]> {
  return (store ??= new Store(FORMAT));
}

/** Newest first. Looking does not set a damaged file aside, which is left for the Crozzle form to report. */
export function leftBehind(): Backup[] {
  return ((store ? store.value : peek(FORMAT)) ?? []).filter((backup) => !inUse.has(backup));
}

export const onLeftBehindChanged = listeners.add;

export function setInUse(backup: Backup, isInUse: boolean): void {
  if (isInUse) inUse.add(backup);
  else inUse.delete(backup);
  listeners.notify();
}

/** Either may be null, to add a backup or to remove one. The fresh one is in use. */
export function replaceBackup(old: Backup | null, fresh: Backup | null): Promise<void> {
  const others = (backupStore().value ?? []).filter((backup) => backup !== old);
  const all = fresh ? [fresh, ...others] : others;
  if (fresh) inUse.add(fresh);
  const saving = backupStore().save(all.length > 0 ? all : null);
  if (old && !inUse.has(old)) listeners.notify();
  return saving;
}
