import type { MenuItemConstructorOptions } from 'electron';
import { dirname } from 'node:path';
import { escapeControls } from '../../../../src-shared/crozzle/text';
import { listed } from '../../../../src-shared/listed';
import { isMissing } from '../../../files/disk-changes';
import { nameOf } from '../../../files/file-name';
import { SEPARATOR } from '../../shell/menus';
import { warn } from '../../shell/message-boxes';
import { openFiles } from './opening';
import { pathsOf, recentEntries, setRecentEntries, type RecentEntry } from './recent-store';
import type { Workspace } from './workspace';

export { onRecentFilesChanged } from './recent-store';

async function forget(workspace: Workspace, path: string): Promise<void> {
  await setRecentEntries(recentEntries().filter((entry) => !pathsOf(entry).includes(path)));
  const detail = `"${escapeControls(path)}" has been moved or deleted, and is taken off the list of recent files.`;
  await warn(workspace.window, `${nameOf(path)} is no longer there.`, detail);
}

async function reopen(workspace: Workspace, entry: RecentEntry): Promise<void> {
  const paths = pathsOf(entry);
  for (const path of paths) if (await isMissing(path)) return forget(workspace, path);
  const soleKind = entry.gridPath === null ? 'wordlist' : 'grid';
  await openFiles(workspace, paths, paths.length === 1 ? soleKind : undefined);
}

/** The folder tells apart entries of one name. A single `&` would mark an access key. */
function labelOf(entry: RecentEntry): string {
  const [first = '', ...others] = pathsOf(entry);
  const companions = others.length > 0 ? ` with ${listed(others.map(nameOf))}` : '';
  return `${nameOf(first)}${companions} (${nameOf(dirname(first))})`.replaceAll('&', '&&');
}

export function recentFilesMenu(workspace: Workspace): MenuItemConstructorOptions {
  const items = recentEntries().map((entry, index) => ({
    label: `&${index + 1} ${labelOf(entry)}`,
    click: () => void workspace.inTurn(() => reopen(workspace, entry)),
  }));
  const clear = { label: '&Clear Recent Files', enabled: items.length > 0, click: () => void setRecentEntries([]) };
  return { label: 'Open &Recent', submenu: items.length > 0 ? [...items, SEPARATOR, clear] : [clear] };
}
