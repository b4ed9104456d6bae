// The files that were last opened or saved. The files of one crozzle are one entry.
import * as z from 'zod/mini';
import { Store } from '../../../files/store';
import { Listeners } from '../../shell/listeners';
import { dataFile, isAsset } from '../../shell/locations';

/** Each has a digit for its access key. */
const MOST_ENTRIES = 9;

const ENTRY = z.object({
  listPath: z.nullable(z.string()),
  gridPath: z.nullable(z.string()),
  rulesPath: z.optional(z.nullable(z.string())),
});
export type RecentEntry = z.infer<typeof ENTRY>;

const store = new Store({ path: dataFile('recent.json'), version: 1, schema: z.array(ENTRY) });
const listeners = new Listeners();

/** Newest first. */
export function recentEntries(): readonly RecentEntry[] {
  return store.value ?? [];
}

export function pathsOf({ listPath, gridPath, rulesPath = null }: RecentEntry): string[] {
  return [gridPath, listPath, rulesPath].filter((path) => path !== null);
}

export const onRecentFilesChanged = listeners.add;

export async function setRecentEntries(entries: readonly RecentEntry[]): Promise<void> {
  const saving = store.save(entries.slice(0, MOST_ENTRIES));
  listeners.notify();
  // A forgotten entry is no loss worth a message box.
  await saving.catch(() => {});
}

/** Puts the entry first, in place of any that it includes. The samples have a menu of their own. */
export async function noteRecent({ listPath, gridPath, rulesPath }: RecentEntry): Promise<void> {
  const entry = { listPath, gridPath, rulesPath };
  const paths = pathsOf(entry);
  if (paths.every(isAsset)) return;
  const others = recentEntries().filter((other) => pathsOf(other).some((path) => !paths.includes(path)));
  await setRecentEntries([entry, ...others]);
}
