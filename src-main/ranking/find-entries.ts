import { dirname, resolve } from 'node:path';
import { sortByName } from '../../src-shared/crozzle/ranking/name-order';
import { SKIP_REASONS, type Skipped } from '../../src-shared/crozzle/ranking/skipped';
import { PathFinder } from '../files/path-finder';
import { areSame, identify, type Identity } from '../files/same-file';
import { isFeedbackPage, isListOrRules } from './file-openings';
import type { Entry } from './entry';
import { commonFolder, isWithin, matcherFor, nameFrom } from './entry-names';
import { FolderSearch, isLitter, type Find } from './folder-search';
import type { TermFiles } from './terms';

/** Between them, the two lists hold every file that is not litter, each in name order. */
export interface Found {
  readonly folder: string | null;
  readonly entries: readonly Entry[];
  readonly skipped: readonly Skipped[];
}

/** A file that is no entry wherever it lies, such as the word list. */
interface Exclusion {
  readonly identity: Identity;
  readonly reason: string;
}

/** `others` are any more files of the marker's. */
export function excludeTerms(files: TermFiles, others: readonly string[] = []): Promise<Exclusion[]> {
  const { listPath, isListInCrozzle, rulesPath } = files;
  const listReason = isListInCrozzle ? SKIP_REASONS.markersCrozzle : SKIP_REASONS.wordList;
  const paths = [listPath, rulesPath, ...others].filter((path) => path !== null);
  const reasonFor = (path: string): string => (path === listPath ? listReason : SKIP_REASONS.terms);
  return Promise.all(paths.map(async (path) => ({ identity: await identify(path), reason: reasonFor(path) })));
}

/** A source is a file, a folder to search, or a path with wildcards. */
export async function findEntries(
  sources: readonly string[],
  exclusions: readonly Exclusion[],
  signal?: AbortSignal,
): Promise<Found> {
  const search = new FolderSearch(signal);
  const folders: string[] = [];
  for (const path of await expand(sources)) folders.push(await search.addSource(path));
  const finds = await search.finish();
  const reasons = await Promise.all(finds.map(({ path }) => reasonToExclude(path, exclusions)));

  const folder = commonFolder(folders);
  const entries: Entry[] = [];
  const skipped: Skipped[] = [];
  for (const [index, find] of finds.entries()) {
    const file = nameFrom(folder, find.path);
    const excluded = reasons[index] ?? (await reasonByContent(find));
    if (excluded !== null) skipped.push({ file, reason: excluded });
    else if (find.kind === 'alias') skipped.push({ file, reason: SKIP_REASONS.sameAs(nameFrom(folder, find.of)) });
    else if (find.kind === 'entry')
      entries.push({ path: find.path, file, ownName: ownNameOf(find, folder), fault: find.fault });
    else if (find.path !== folder) skipped.push({ file, reason: find.reason });
  }
  return { folder, entries: sortByName(entries, fileOf), skipped: sortByName(skipped, fileOf) };
}

const fileOf = ({ file }: { file: string }): string => file;

/** A source that stands for nothing stays, to be reported as missing. */
async function expand(sources: readonly string[]): Promise<string[]> {
  const finder = new PathFinder({ wildcards: true });
  const expanded: string[][] = [];
  for (const path of sources.map((source) => resolve(source))) {
    const found = await finder.find(path);
    expanded.push(found.length > 0 ? found : [path]);
  }
  return expanded.flat().filter((path) => !isLitter(path));
}

async function reasonToExclude(path: string, exclusions: readonly Exclusion[]): Promise<string | null> {
  const identity = await identify(path);
  for (const exclusion of exclusions) if (await areSame(identity, exclusion.identity)) return exclusion.reason;
  return null;
}

async function reasonByContent({ path, kind }: Find): Promise<string | null> {
  if (path.endsWith('.html') && (await isFeedbackPage(path))) return SKIP_REASONS.feedback;
  return kind === 'entry' && (await isListOrRules(path)) ? SKIP_REASONS.ownFile : null;
}

function ownNameOf({ path, source }: Find, common: string | null): string {
  return nameFrom(common !== null && isWithin(source, common) ? common : dirname(source), path);
}

/** Skips the entries that do not fit. What could not be searched always stays, since it may hold some that would. */
export function narrow(found: Found, pattern: string): Found {
  const matches = matcherFor(pattern);
  const fits = ({ file, fault }: Entry): boolean => fault !== null || matches(file);
  const others = found.entries
    .filter((entry) => !fits(entry))
    .map(({ file }) => ({ file, reason: SKIP_REASONS.pattern }));
  return { ...found, entries: found.entries.filter(fits), skipped: sortByName([...found.skipped, ...others], fileOf) };
}
