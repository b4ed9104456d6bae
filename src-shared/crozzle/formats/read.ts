// From the texts of a set of files to its parts.
import { rememberLast } from '../../remember-last';
import { mergeFindings } from '../problem-list';
import { readGrid } from './2015/grid';
import { gridPartOf } from './2015/grid-part';
import { hasHeader2015 } from './2015/kind';
import { readList2015 } from './2015/list-parts';
import { readConfiguration2016 } from './2016/configuration';
import { readCrozzle2016 } from './2016/crozzle';
import { readConfiguration2017 } from './2017/configuration';
import { readCrozzle2017 } from './2017/crozzle';
import { readWordList2017 } from './2017/word-list';
import { readConfiguration2018 } from './2018/configuration';
import { readCrozzle2018 } from './2018/crozzle';
import { readWordList2018 } from './2018/word-list';
import { signedFormatOf, type SignedFormat } from './file-kind';
import { readOwnFile } from './own/read';
import type { Parts, Reading, RulesPart, Texts } from './parts';

export interface FileReading extends Reading {
  readonly format: SignedFormat | 'list-2015' | 'grid-2015' | 'list-2017';
}

export interface SetReading extends Parts {
  /** `terms` is the crozzle file that may give words, size and rules: `grid` itself, unless that is an entry. */
  readonly files: Readonly<Record<keyof Texts, FileReading | null>>;
}

function readCrozzleFile(text: string): FileReading {
  const format = signedFormatOf(text);
  if (format === 'own') return { format, ...readOwnFile(text, 'grid') };
  if (format === 'crozzle-2016') return { format, ...readCrozzle2016(text) };
  if (format === 'crozzle-2017') return { format, ...readCrozzle2017(text) };
  if (format === 'crozzle-2018') return { format, ...readCrozzle2018(text) };
  return { format: 'grid-2015', grid: gridPartOf(readGrid(text)) };
}

/** A file outlasts many edits, and a document is checked at every one of them. */
export const readGridFile = rememberLast(readCrozzleFile);
const readTermsFile = rememberLast(readCrozzleFile);

const readRulesFile = rememberLast((text: string): FileReading => {
  const format = signedFormatOf(text);
  if (format === 'own') return { format, ...readOwnFile(text, 'rules') };
  if (format === 'configuration-2016') return { format, ...readConfiguration2016(text) };
  if (format === 'configuration-2018') return { format, ...readConfiguration2018(text) };
  return { format: 'configuration-2017', ...readConfiguration2017(text) };
});

/** Words with no header are a 2017 list where the crozzle gives the size, and otherwise a faulty 2015 list. */
const readListFile = rememberLast((text: string, hasSize: boolean): FileReading => {
  if (signedFormatOf(text) === 'list-2018') return { format: 'list-2018', ...readWordList2018(text) };
  if (hasSize && !hasHeader2015(text)) return { format: 'list-2017', ...readWordList2017(text) };
  return { format: 'list-2015', ...readList2015(text) };
});

function rulesOf({ wordlist, rules, terms }: SetReading['files']): RulesPart | null {
  const leveller = wordlist?.rules ? wordlist : terms;
  if (!rules?.rulesAt) return rules?.rules ?? leveller?.rules ?? null;
  const part = rules.rulesAt(leveller?.level ?? null);
  if (leveller?.format !== 'crozzle-2016' || !leveller.rules) return part;
  const { name } = leveller.rules;
  return {
    ...mergeFindings([leveller.rules, part]),
    name,
    rules: name === null ? null : part.rules && { ...part.rules, name },
  };
}

const combine = rememberLast(
  (
    wordlist: FileReading | null,
    rules: FileReading | null,
    grid: FileReading | null,
    terms: FileReading | null,
  ): SetReading => ({
    files: { wordlist, rules, grid, terms },
    list: wordlist?.list ?? terms?.list ?? null,
    size: wordlist?.size ?? terms?.size ?? null,
    rules: rulesOf({ wordlist, rules, grid, terms }),
    grid: grid?.grid ?? null,
  }),
);

/** Where two files give the same part, the crozzle gives way to the list, and both to the configuration. */
export function readSet(texts: Texts): SetReading {
  const grid = texts.grid === null ? null : readGridFile(texts.grid);
  const terms = texts.terms === undefined ? grid : readTermsFile(texts.terms);
  return combine(
    texts.wordlist === null ? null : readListFile(texts.wordlist, Boolean(terms?.size)),
    texts.rules === null ? null : readRulesFile(texts.rules),
    grid,
    terms,
  );
}

/** Why a crozzle file is beyond Parlour, or null. The size of a 2016 file has bounds of its own, and so is an error. */
export function refusalOfSize(text: string): string | null {
  const format = signedFormatOf(text);
  if (format === null || format === 'crozzle-2016') return null;
  const problem = readGridFile(text).size?.problems.find(({ code }) => code === 'size-range');
  return problem ? `${problem.message.slice(0, -1)} (line ${problem.line})` : null;
}

/** The files that the crozzle names, as it writes them, for the parts that no other file gives. */
export function filesNamedBy(texts: Texts): [kind: 'wordlist' | 'rules', name: string][] {
  const { files, list, rules } = readSet(texts);
  const { wordlist, rules: configuration } = files.terms?.names ?? {};
  const named: ReturnType<typeof filesNamedBy> = [];
  if (!rules && configuration !== undefined) named.push(['rules', configuration]);
  if (!list && wordlist !== undefined) named.push(['wordlist', wordlist]);
  return named;
}

/** Whether a crozzle file gives more than its grid: a size at least. */
export function givesTerms(text: string): boolean {
  return Boolean(readGridFile(text).size);
}
