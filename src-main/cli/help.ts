import { DEFAULT_SECONDS } from '../workers/creation-types';

const CHECK_USAGE = 'crozzle check WORDLIST CROZZLE [--json] [--log FILE] [--strict]';
const CREATE_USAGE = `crozzle create WORDLIST [--seconds N] [--threads N] [--seed N] [--target SCORE]
                          [--steps N] [--from CROZZLE [--keep]] [--out FILE] [--json]`;
const RANK_USAGE = `crozzle rank WORDLIST ENTRY... [--match PATTERN] [--json] [--csv FILE]
                                 [--log FILE] [--strict]`;

const EXIT_STATUS = `Exit status:
  0  the crozzle is valid, one was created, or the entries were ranked
  1  a file or the crozzle is invalid, or no crozzle can be made
  2  could not run: bad usage, or a file is missing, refused or cannot be written
`;

export const OVERVIEW = `Checks, scores, creates and ranks crozzles: criss-crosses of words from a list.

Usage:
  ${CHECK_USAGE}
  ${CREATE_USAGE}
  ${RANK_USAGE}
  crozzle [check | create | rank] --help
  crozzle --version

WORDLIST is a CSV file: word count, rows, columns, level, then the words.
CROZZLE is a text file: a line for each row, a space for each empty cell.
ENTRY is a crozzle, or a folder of them.

${EXIT_STATUS}`;

export const CHECK_HELP = `Lists every problem in a word list and its crozzle, then the verdict and the score.

Usage:
  ${CHECK_USAGE}

Options:
  --json      print one JSON object instead of text
  --log FILE  also write a log of the check, replacing FILE
  --strict    count every warning as an error, and refuse the MAGAZINE level

${EXIT_STATUS}`;

export const CREATE_HELP = `Searches for a high-scoring crozzle and prints its grid. Ctrl+C gives the best so far.

Usage:
  ${CREATE_USAGE}

Options:
  --seconds N     time from start to finish (default: ${DEFAULT_SECONDS}, or no limit with --steps)
  --threads N     threads to search on (default: one for each core)
  --seed N        where the random choices start (default: a new one each run)
  --target SCORE  stop as soon as a grid scores this much
  --steps N       search for N steps on each thread instead of by the clock;
                  with --threads 1 and a --seed, every run gives the same grid
  --from CROZZLE  improve this crozzle, never ending on a lower score
  --keep          with --from, leave all of its words in place
  --out FILE      also save the grid to FILE
  --json          print one JSON object instead of the grid

${EXIT_STATUS}`;

export const RANK_HELP = `Checks many crozzles against one word list, and lists them best first.

Usage:
  ${RANK_USAGE}

ENTRY is a file, or a folder that is searched at every depth for .txt files.

Options:
  --match PATTERN  keep only the files whose name fits, in any letter case, such
                   as "*final*"; a pattern with a slash must fit the entry's path
  --json           print one JSON object instead of the table
  --csv FILE       also save the table, replacing FILE
  --log FILE       also write every entry's problems, replacing FILE
  --strict         count every warning as an error, and refuse the MAGAZINE level

Exit status:
  0  the word list is valid, whatever the entries are
  1  the word list is invalid
  2  could not run: bad usage, or the list cannot be read, or a file cannot be written
`;
