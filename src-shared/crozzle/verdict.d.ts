import type { Report } from './check';
/** One sentence that sums up a report. */
export declare function describeVerdict(report: Report): string;
