import type { Findings } from '../problem';
import type { Size } from '../puzzle';
import type { GridReading } from './grid';
/** Holds a grid against the size that its word list gives. */
export declare function checkGridSize({ cells, text }: GridReading, size: Size): Findings;
