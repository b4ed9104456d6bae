import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { Report } from '../../src-shared/crozzle/check';

/** An entry may have thousands of problems, and none can be written out until all are ranked, so they wait packed. */
export interface PackedReport {
  /** A string, because zlib's buffer would hold on to all of its 16 KB. */
  readonly deflated: string;
  /** Of the report's JSON. */
  readonly length: number;
}

/** Leaves out the words, which no output of a ranking shows. */
export function pack(report: Report): PackedReport {
  const json = JSON.stringify({ ...report, puzzle: null, listedWords: [], placedWords: [] } satisfies Report);
  return { deflated: deflateRawSync(json, { level: 1 }).toString('latin1'), length: json.length };
}

export function unpack({ deflated }: PackedReport): Report {
  return JSON.parse(inflateRawSync(Buffer.from(deflated, 'latin1')).toString()) as Report;
}
