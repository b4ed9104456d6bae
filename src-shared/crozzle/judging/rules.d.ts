import type { Findings } from '../problem';
import type { Puzzle } from '../puzzle';
import type { Layout } from './layout';
export declare function checkRules(puzzle: Puzzle, layout: Layout): Findings;
